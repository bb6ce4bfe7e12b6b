"""A .NET project, with one class for each part, in which its types are nested."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from ..api.model import Api, Method
from ..parts import Part
from ..templates import WRITTEN_BY
from .language import Language, indented, pascal, quoted, wrapped

_RETURNED = {
    "value": "new(call.Run({native}, {refusal}))",
    "data": "call.Run({native}, {refusal})",
    "number": "Call.ToNumber(call.Run({native}, {refusal}))",
    "verdict": "call.Holds({native})",
}
_RESULTS = {"data": "byte[]", "number": "long", "verdict": "bool"}
_OPERATORS = {"add": "+", "sub": "-", "mul": "*", "neg": "-"}


def _doc(text: str) -> list[str]:
    return wrapped("/// ", f"<summary>{text}</summary>")


class CSharp(Language):
    name = "csharp"
    test_command = "dotnet run --project Tests"
    types: ClassVar = {
        "value": "{}",
        "bytes": "byte[]",
        "data": "byte[]",
        "values": "IReadOnlyCollection<{}>",
        "messages": "IReadOnlyCollection<byte[]>",
        "number": "long",
        "choice": "{}",
    }
    literals: ClassVar = {
        "bytes": 'Unhex("{}")',
        "value": "{}",
        "list": "[{}]",
        "number": "{}",
        "choice": "{type}.{}",
        "null": "null!",
    }

    def files(self) -> Iterator[tuple[str, Iterable[str]]]:
        for part in self.parts:
            yield f"Amcl/{pascal(part.name)}.cs", self._class(part.api)
            yield f"Tests/{pascal(part.name)}Tests.cs", self._tests(part)
        runs = [f"{pascal(part.name)}Tests.Run();" for part in self.parts]
        yield "Tests/Program.cs", [*runs, "return Checks.Report();"]
        yield "Example/Program.cs", self.example()

    def call(self, api: Api, method: Method, arguments: Sequence[str]) -> str:
        if method.receiver:
            return f"{arguments[0]}.{pascal(method.name)}({', '.join(arguments[1:])})"
        return f"{method.owner}.{pascal(method.name)}({', '.join(arguments)})".lstrip(".")

    def _class(self, api: Api) -> Iterator[str]:
        yield f"// {WRITTEN_BY}\nnamespace Amcl;\n"
        yield from _doc(f"The types and functions of {api.name}.")
        yield f"public static class {pascal(api.name)}\n{{"
        yield from indented(list(self._members(api))[1:])
        yield "}"

    def _members(self, api: Api) -> Iterator[str]:
        for choice in api.choices.values():
            options = ", ".join(map(self.option, choice.options))
            yield from ("", *_doc(choice.doc), f"public enum {choice.name} {{ {options} }}")
        for name, type in api.types.items():
            yield from ("", *_doc(type.doc), f"public sealed class {name} : Value", "{")
            yield from indented(_doc("The length of its bytes."))
            yield from (f"    public const int Size = {type.size};", "")
            yield f"    internal {name}(byte[] bytes) : base(bytes, {quoted(type.is_secret)}) {{ }}"
            for method in api.methods_of(name):
                yield from indented(self._method(api, method))
            yield "}"
        for method in api.methods_of(""):
            yield from self._method(api, method)

    def _method(self, api: Api, method: Method) -> Iterator[str]:
        receiver, result, name = method.receiver, method.result, pascal(method.name)
        given = [f"{self.type(each)} {each.name}" for each in method.given]
        returned = "static " * (not receiver) + (result.type or _RESULTS[result.kind])
        yield from (
            "",
            *_doc(self.doc(method)),
            f"public {returned} {name}({', '.join(given)})",
            "{",
        )
        yield "    var call = new Call();"
        for each in method.arguments:
            passed = [] if each.kind == "random" else ["this" if each == receiver else each.name]
            passed += [str(each.size)] if each.kind in ("bytes", "random") else []
            yield f"    call.{pascal(each.kind)}({', '.join(passed)});"
        yield f"    return {self.returned(api, method, _RETURNED)};"
        yield "}"
        if sign := _OPERATORS.get(method.name):
            operands = ", ".join([f"{method.owner} a", *given])
            yield from ("", *_doc(method.doc))
            yield f"public static {result.type} operator {sign}({operands}) =>"
            yield f"    Call.Present(a).{name}({', '.join(each.name for each in method.given)});"

    def _tests(self, part: Part) -> Iterator[str]:
        name = pascal(part.name)
        yield f"// {WRITTEN_BY}\nusing static Amcl.{name};\nusing static Checks;\n"
        yield f"static class {name}Tests\n{{\n    public static void Run()\n    {{"
        for _, calls in self.tests(part):
            yield from (f"        Expect({expected}, () => {call});" for expected, call in calls)
        yield "    }\n}"

    def example(self) -> Iterator[str]:
        api, steps = self.example_steps('"hello"u8.ToArray()')
        yield f"using static Amcl.{pascal(api.name)};\n"
        for variable, _, call in steps:
            yield f"var {variable} = {call};" if variable else f"Console.WriteLine({call});"
        yield 'Console.WriteLine($"The public key is {key}");'
