"""A crate, with one module for each part."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from ..api.model import Api, Method
from ..parts import Part
from ..templates import WRITTEN_BY
from .language import Language, indented, pascal, quoted, wrapped

_RESULTS = {"data": "Vec<u8>", "number": "i64", "verdict": "()"}
_OPERATORS = ("add", "sub", "mul", "neg")


def _can_fail(method: Method) -> bool:
    unchecked = ("bytes", "values", "messages", "random")
    return bool(method.refusal) or any(each.kind in unchecked for each in method.arguments)


class Rust(Language):
    name = "rust"
    test_command = "cargo test"
    types: ClassVar = {
        "value": "&{}",
        "bytes": "&[u8]",
        "data": "&[u8]",
        "values": "&[&{}]",
        "messages": "&[&[u8]]",
        "number": "i64",
        "choice": "{}",
    }
    literals: ClassVar = {
        "bytes": '&unhex("{}")',
        "value": "&{}.unwrap()",
        "list": "&[{}]",
        "number": "{}",
        "choice": "{type}::{}",
    }
    nullable = ()
    verdict_is_error = True

    def files(self) -> Iterator[tuple[str, Iterable[str]]]:
        lines = ['#![doc = include_str!("../README.md")]', "#![deny(unsafe_code)]", ""]
        lines += ["mod call;", "mod error;", "mod value;"]
        lines += [f"pub mod {part.name};" for part in self.parts]
        yield "src/lib.rs", [*lines, "", "pub use error::Error;"]
        for part in self.parts:
            yield f"src/{part.name}.rs", self._module(part.api)
            yield f"tests/{part.name}.rs", self._tests(part)
        yield "examples/example.rs", self.example()

    def call(self, api: Api, method: Method, arguments: Sequence[str]) -> str:
        if method.receiver:
            return f"{arguments[0].lstrip('&')}.{method.name}({', '.join(arguments[1:])})"
        return f"{method.path.replace('.', '::')}({', '.join(arguments)})"

    def borrowed(self, variable: str) -> str:
        return f"&{variable}"

    def _module(self, api: Api) -> Iterator[str]:
        yield f"//! The types and functions of {api.name}. {WRITTEN_BY}\n"
        yield "use crate::call::Call;\nuse crate::value::value;\nuse crate::Error;\n"
        for choice in api.choices.values():
            yield f"/// {choice.doc}\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]"
            yield f"pub enum {choice.name} {{"
            yield from (f"    {pascal(option)}," for option in choice.options)
            yield "}\n"
        for name, type in api.types.items():
            yield from ("value! {", *indented(wrapped("/// ", type.doc)))
            yield f"    {name}, {type.size}, {'secret' if type.is_secret else 'public'}\n}}\n"
            methods = [line for each in api.methods_of(name) for line in self._method(api, each)]
            yield from (f"impl {name} {{", *indented(methods[:-1]), "}\n")
            for method in api.methods_of(name):
                yield from self._operator(method) if method.name in _OPERATORS else ()
        for method in api.methods_of(""):
            yield from self._method(api, method)

    def _method(self, api: Api, method: Method) -> Iterator[str]:
        receiver, result = method.receiver, method.result
        given = ["&self"] * bool(receiver) + [f"{a.name}: {self.type(a)}" for a in method.given]
        returned = result.type or _RESULTS[result.kind]
        returned = f"Result<{returned}, Error>" if _can_fail(method) else returned
        yield from wrapped("/// ", self.doc(method))
        yield f"pub fn {method.name}({', '.join(given)}) -> {returned} {{"
        yield "    Call::default()"
        for each in method.arguments:
            key, label = "self" if each == receiver else each.name, quoted(each.name)
            yield (
                "        ."
                + {
                    "value": f"value({key})",
                    "bytes": f"bytes({label}, {key}, {each.size})?",
                    "data": f"data({key})",
                    "values": f"values({label}, {key})?",
                    "messages": f"messages({label}, {key})?",
                    "number": f"number({key})",
                    "choice": f"number({key} as i64)",
                    "random": f"random({each.size})?",
                }[each.kind]
            )
        yield f"        .run({self.native_arguments(api, method)}, {self.refusal(api, method)})"
        yield from [] if _can_fail(method) else ['        .expect("its arguments were checked")']
        yield from ("}", "")

    def _operator(self, method: Method) -> Iterator[str]:
        owner, name = method.owner, method.name
        other = [self.type(each) for each in method.given]
        trait = pascal(name) + "".join(f"<{each}>" for each in other)
        yield f"impl std::ops::{trait} for &{owner} {{"
        yield f"    type Output = {owner};"
        yield f"    fn {name}(self{''.join(f', other: {each}' for each in other)}) -> {owner} {{"
        yield f"        {owner}::{name}(self{', other' * len(other)})\n    }}\n}}\n"

    def _tests(self, part: Part) -> Iterator[str]:
        yield f"// {WRITTEN_BY}\n#![forbid(unsafe_code)]\n\nmod support;\n"
        yield f"use amcl::{part.name}::*;\nuse support::*;\n"
        for method, calls in self.tests(part):
            shown = {"verdict": "|()| true", "number": "|n| n"}.get(method.result.kind, "hex")
            yield f"#[test]\nfn test_{method.path.replace('.', '_').lower()}() {{"
            for expected, call in calls:
                result = call if _can_fail(method) else f"Ok({call})"
                yield f"    expect({expected}, || {result}.map({shown}));"
            yield "}\n"

    def example(self) -> Iterator[str]:
        api, steps = self.example_steps('b"hello"')
        yield f"use amcl::{api.name}::*;\n\nfn main() -> Result<(), amcl::Error> {{"
        for variable, method, call in steps:
            yield f"    {variable and f'let {variable} = '}{call}{'?' * _can_fail(method)};"
        yield '    println!("The public key is {key}");\n    Ok(())\n}'
