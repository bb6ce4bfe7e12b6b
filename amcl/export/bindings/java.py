"""A Maven project, with one class for each part, in which its types are nested."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from ..api.model import Api, Method
from ..parts import Part
from ..templates import WRITTEN_BY
from .language import Language, camel, doc_block, indented, pascal, quoted

_RETURNED = {
    "value": "new {type}(call.run({native}, {refusal}))",
    "data": "call.run({native}, {refusal})",
    "number": "Call.toNumber(call.run({native}, {refusal}))",
    "verdict": "call.holds({native})",
}
_RESULTS = {"data": "byte[]", "number": "long", "verdict": "boolean"}


class Java(Language):
    name = "java"
    test_command = "mvn test"
    types: ClassVar = {
        "value": "{}",
        "bytes": "byte[]",
        "data": "byte[]",
        "values": "List<{}>",
        "messages": "List<byte[]>",
        "number": "long",
        "choice": "{}",
    }
    literals: ClassVar = {
        "bytes": 'unhex("{}")',
        "value": "{}",
        "list": "listOf(new {type}[] {{{}}})",
        "number": "{}L",
        "choice": "{type}.{}",
        "null": "null",
    }
    nullable = (*Language.nullable, "choice")

    def files(self) -> Iterator[tuple[str, Iterable[str]]]:
        for part in self.parts:
            yield f"src/main/java/amcl/{pascal(part.name)}.java", self._class(part.api)
            yield f"src/test/java/amcl/{pascal(part.name)}Test.java", self._tests(part)
        yield "Example.java", self.example()

    def option(self, name: str) -> str:
        return name.upper()

    def call(self, api: Api, method: Method, arguments: Sequence[str]) -> str:
        on, *rest = arguments if method.receiver else [method.owner or pascal(api.name), *arguments]
        return f"{on}.{camel(method.name)}({', '.join(rest)})"

    def _class(self, api: Api) -> Iterator[str]:
        name = pascal(api.name)
        yield f"// {WRITTEN_BY}\npackage amcl;\n"
        yield from ["import java.util.List;\n"] if "GT" in api.types else []
        yield f"/** The types and functions of {api.name}. */\npublic final class {name} {{"
        yield from indented([f"private {name}() {{}}", *self._members(api)])
        yield "}"

    def _members(self, api: Api) -> Iterator[str]:
        for choice in api.choices.values():
            options = ", ".join(map(self.option, choice.options))
            yield from ("", *doc_block(choice.doc), f"public enum {choice.name} {{ {options} }}")
        for name, type in api.types.items():
            yield from ("", *doc_block(type.doc))
            yield f"public static final class {name} extends Value {{"
            yield "    /** The length of its bytes. */"
            yield from (f"    public static final int SIZE = {type.size};", "")
            yield f"    private {name}(byte[] bytes) {{ super(bytes, {quoted(type.is_secret)}); }}"
            for method in api.methods_of(name):
                yield from indented(self._method(api, method))
            yield "}"
        for method in api.methods_of(""):
            yield from self._method(api, method)

    def _method(self, api: Api, method: Method) -> Iterator[str]:
        receiver, result = method.receiver, method.result
        given = ", ".join(f"{self.type(each)} {each.name}" for each in method.given)
        returned = "static " * (not receiver) + (result.type or _RESULTS[result.kind])
        yield from ("", *doc_block(self.doc(method)))
        yield f"public {returned} {camel(method.name)}({given}) {{"
        yield "    Call call = new Call();"
        for each in method.arguments:
            passed = [quoted(each.name), "this" if each == receiver else each.name]
            passed = {"number": passed[1:], "random": []}.get(each.kind, passed)
            passed += [str(each.size)] if each.kind in ("bytes", "random") else []
            yield f"    call.{each.kind}({', '.join(passed)});"
        yield f"    return {self.returned(api, method, _RETURNED)};"
        yield "}"

    def _tests(self, part: Part) -> Iterator[str]:
        name = pascal(part.name)
        yield f"// {WRITTEN_BY}\npackage amcl;\n\nimport static amcl.Expect.*;\n"
        yield f"import amcl.{name}.*;\nimport org.junit.jupiter.api.Test;\n\nclass {name}Test {{"
        for method, calls in self.tests(part):
            yield f"    @Test\n    void test{pascal(method.path)}() {{"
            yield from (f"        expect({expected}, () -> {call});" for expected, call in calls)
            yield "    }\n"
        yield "}"

    def example(self) -> Iterator[str]:
        api, steps = self.example_steps('"hello".getBytes()')
        yield f"import amcl.{pascal(api.name)}.*;\n"
        yield "public class Example {\n    public static void main(String[] args) {"
        for variable, method, call in steps:
            step = f"{method.result.type} {variable} = {call}"
            yield f"        {step if variable else f'System.out.println({call})'};"
        yield '        System.out.println("The public key is " + key);\n    }\n}'
