"""An npm package on the WebAssembly build, with one module for each part, and TypeScript types."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from ..api.model import Api, Method
from ..parts import Part
from ..templates import WRITTEN_BY
from .language import Language, camel, doc_block, indented, quoted

_RETURNED = {
    "value": "toValue({native}, {refusal}, {type})",
    "data": "toData({native}, {refusal})",
    "number": "toNumber({native}, {refusal})",
    "verdict": "toVerdict({native})",
}
_RESULTS = {"data": "Uint8Array", "number": "number", "verdict": "boolean"}


class JavaScript(Language):
    name = "javascript"
    test_command = "npm test"
    word_bits = 32
    types: ClassVar = {
        "value": "{}",
        "bytes": "Uint8Array",
        "data": "Uint8Array",
        "values": "readonly {}[]",
        "messages": "readonly Uint8Array[]",
        "number": "number",
        "choice": "{}",
    }
    literals: ClassVar = {
        "bytes": 'unhex("{}")',
        "value": "{}",
        "list": "[{}]",
        "number": "{}",
        "choice": '"{}"',
        "null": "null",
    }
    nullable = (*Language.nullable, "choice", "number")

    def files(self) -> Iterator[tuple[str, Iterable[str]]]:
        lines = [f'export * as {part.name} from "./{part.name}.js";' for part in self.parts]
        for extension in ("js", "d.ts"):
            yield f"src/index.{extension}", [*lines, 'export { InvalidError } from "./value.js";']
        for part in self.parts:
            yield f"src/{part.name}.js", self._module(part.api)
            yield f"src/{part.name}.d.ts", self._declarations(part.api)
            yield f"test/{part.name}.test.js", self._tests(part)
        yield "example.js", self.example()

    def option(self, name: str) -> str:
        return name

    def call(self, api: Api, method: Method, arguments: Sequence[str]) -> str:
        owner = f"{api.name}.{method.owner}".rstrip(".")
        on, *rest = arguments if method.receiver else [owner, *arguments]
        return f"{on}.{camel(method.name)}({', '.join(rest)})"

    def _start(self, method: Method, declare: str = "") -> str:
        keyword = (
            "static " * (not method.receiver) if method.owner else f"export {declare}function "
        )
        return keyword + camel(method.name)

    def _module(self, api: Api) -> Iterator[str]:
        yield f"// {WRITTEN_BY} {api.name}.d.ts describes each function."
        yield 'import { Call } from "./call.js";\nimport { Value } from "./value.js";'
        for name, type in api.types.items():
            yield f"\nexport class {name} extends Value {{\n  static size = {type.size};"
            yield from ["  static isSecret = true;"] if type.is_secret else []
            for method in api.methods_of(name):
                yield from indented(self._method(api, method), "  ")
            yield "}"
        for method in api.methods_of(""):
            yield from self._method(api, method)

    def _method(self, api: Api, method: Method) -> Iterator[str]:
        yield from ("", f"{self._start(method)}({', '.join(a.name for a in method.given)}) {{")
        yield "  return new Call()"
        for each in method.arguments:
            passed = [quoted(each.name), each.name]
            passed = ['"this"', "this"] if each == method.receiver else passed
            if each.kind == "choice":
                passed.append(quoted(api.choices[each.type].options))
            elif each.type or each.size:
                passed.append(each.type or str(each.size))
            yield f"    .{each.kind}({', '.join(passed[2:] if each.kind == 'random' else passed)})"
        yield from (f"    .{self.returned(api, method, _RETURNED)};", "}")

    def _declarations(self, api: Api) -> Iterator[str]:
        yield f'// {WRITTEN_BY}\nimport {{ Value }} from "./value.js";'
        for choice in api.choices.values():
            yield from ("", *doc_block(choice.doc))
            yield f"export type {choice.name} = {' | '.join(map(quoted, choice.options))};"
        for name, type in api.types.items():
            yield from ("", *doc_block(type.doc), f"export declare class {name} extends Value {{")
            # Without a private member of its own, one class would pass for another of its shape.
            yield "  #private;\n  private constructor();"
            yield f"  static readonly size: {type.size};"
            for method in api.methods_of(name):
                yield from indented(self._declaration(method), "  ")
            yield "}"
        for method in api.methods_of(""):
            yield from ("", *self._declaration(method))

    def _declaration(self, method: Method) -> Iterator[str]:
        given = ", ".join(f"{each.name}: {self.type(each)}" for each in method.given)
        returned = method.result.type or _RESULTS[method.result.kind]
        yield from doc_block(self.doc(method))
        yield f"{self._start(method, 'declare ')}({given}): {returned};"

    def _tests(self, part: Part) -> Iterator[str]:
        yield f'// {WRITTEN_BY}\nimport {{ test }} from "node:test";'
        yield f'import {{ {part.name} }} from "amcl";'
        yield 'import { expect, unhex } from "./expect.js";'
        for method, calls in self.tests(part):
            yield f"\ntest({quoted(f'{part.name}.{method.path}')}, () => {{"
            yield from (f"  expect({expected}, () => {call});" for expected, call in calls)
            yield "});"

    def example(self) -> Iterator[str]:
        api, steps = self.example_steps('new TextEncoder().encode("hello")')
        yield f'import {{ {api.name} }} from "amcl";\n'
        for variable, _, call in steps:
            yield f"const {variable} = {call};" if variable else f"console.log({call});"
        yield "console.log(`The public key is ${key}`);"
