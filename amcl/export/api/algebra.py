"""Scalars, points and the pairing."""

from typing import Any, NamedTuple

from .model import Api, Function, Type
from .parameters import COUNT, RANDOM, bytes_out, data, fixed, given, out, value, values


class Group(NamedTuple):
    """What the schemes take from a group."""

    prefix: str
    type: Type
    functions: dict[str, Function]


def self_test(api: Api, file: str) -> None:
    api.section(f"==== {api.name} ====")
    doc = f"Returns 0 if every known answer is right, or else a line of src/firmware/{file}."
    api.declare("self_test", doc)


def scalars(api: Api, E: Any) -> Function:
    """Returns the function that draws a secret key."""
    size = E.Fr.byte_length()
    self_test(api, "self_test.h")
    api.section("A scalar is below the group's order. A secret key is a scalar other than 0.")
    api.define("SCALAR_BYTES", size)
    api.define("FIELD_BYTES", E.Fp.byte_length())
    scalar = Type("Scalar", size, "A number below the order of the group, big-endian.", True)
    api.add_type(scalar, "scalar_is_valid($)", "a number below the group's order")
    k, result = value(scalar), out(scalar)
    api.declare("scalar_is_valid", k=k)
    api.declare("secret_key_is_valid", k=k)
    draw = api.declare("scalar_random", "Draws a secret key.", "void", out=result, drbg=RANDOM)
    draw.bind("Scalar.random", "Draws a scalar other than 0.")
    doc = "Takes a big-endian number of any length, mod the order."
    api.declare("scalar_reduce", doc, "void", out=result, number=data()).bind("Scalar.reduce")
    for name, word in (("add", "sum"), ("sub", "difference"), ("mul", "product")):
        operation = api.declare(f"scalar_{name}", out=result, a=k, b=k)
        operation.bind(f"Scalar.{name}", f"Gives the {word} of two scalars.")
    invert = api.declare("scalar_invert", "Refuses 0.", out=result, a=k)
    invert.bind("Scalar.invert", "Gives the inverse.", refusal="0 has no inverse")
    return draw


def compressed_size(G: Any) -> int:
    """0 if points are compressed by default, or if their format cannot compress them."""
    format = G._codec.formats[G.formats()[0]]
    return 0 if format.compressed else int(G._group.encoded_length(format.layout, True))


def group(api: Api, E: Any, G: Any, name: str) -> Group:
    g, size, format = name.lower(), len(bytes(G.generator)), G.formats()[0]
    doc = f"A point of {name}, in the format {format}."
    doc += " The identity is all zeros." if format == "sec1" else ""
    api.section(doc)
    api.define(f"{name}_BYTES", size)
    point = api.add_type(Type(name, size, doc), f"{g}_is_valid($)", f"a point of {name}")
    api.add_constant(point, "generator", "Gives the generator.", bytes(G.generator))
    a, k, result = value(point), value(api.types["Scalar"]), out(point)
    functions: dict[str, Function] = {}

    def declare(operation: str, doc: str = "", /, **parameters: Any) -> Function:
        functions[operation] = api.declare(f"{g}_{operation}", doc, **parameters)
        return functions[operation]

    declare("is_valid", a=a)
    declare("is_key", "Whether it is valid, and not the identity.", a=a)
    doc = "Gives k times the generator, which is the public key of the secret key k."
    declare("mul_generator", doc, out=result, k=k).bind(f"{name}.mul_generator")
    declare("mul", out=result, a=a, k=k).bind(f"{name}.mul", "Gives k times the point.")
    if E.form != "montgomery":
        identity = bytes(G.identity).ljust(size, b"\0")
        api.add_constant(point, "identity", "Gives the identity.", identity)
        declare("add", out=result, a=a, b=a).bind(f"{name}.add", "Gives the sum of two points.")
        declare("neg", out=result, a=a).bind(f"{name}.neg", "Gives the negative of the point.")
    if E.form != "ristretto":
        length = len(bytes(G.generator.x)) * (1 if E.form == "montgomery" else 2)
        doc = "Gives the affine x." if E.form == "montgomery" else "Gives affine x, then y."
        doc += " An element of Fp2 has its real part first." * (name == "G2")
        doc += " The point at infinity gives zeros, and cannot be made from them." * (
            E.form != "edwards"
        )
        declare("coordinates", doc, coordinates=bytes_out(length), a=a).bind(f"{name}.coordinates")
        declare("from_coordinates", out=result, coordinates=fixed(length)).bind(
            f"{name}.from_coordinates",
            "Makes a point from its affine coordinates.",
            refusal=f"the coordinates are not those of a point of {name}",
        )
    if length := compressed_size(G):
        api.define(f"{name}_COMPRESSED_BYTES", length)
        doc = "Both functions refuse the identity, which has no compressed form."
        declare("compress", doc, compressed=bytes_out(length), a=a)
        declare("decompress", out=result, compressed=fixed(length))
    if G._group.whole_curve.has_map:
        doc = f"Hashes a message with RFC 9380's {G.hash_suite()}. The tag must not be empty."
        hash = declare("hash", doc, out=result, message=data(), tag=data("tag_length"))
        hash.bind(f"{name}.hash", refusal="the tag is empty")
    described = Group(g, point, functions)
    _bind_compression(described, point)
    return described


def _bind_compression(group: Group, type: Type) -> None:
    if "compress" in group.functions:
        group.functions["compress"].bind(
            f"{type.name}.to_compressed",
            "Gives the compressed form.",
            refusal="the identity has no compressed form",
            a=value(type),
        )
        group.functions["decompress"].bind(
            f"{type.name}.from_compressed",
            "Reads the compressed form.",
            refusal=f"the bytes are not the compressed form of a point of {group.type.name}",
            out=out(type),
        )


def add_point_type(api: Api, group: Group, name: str, doc: str, is_key: bool) -> Type:
    """A key or a signature, which is a point under a type of its own."""
    rule = f"a point of {group.type.name}" + (" other than the identity" if is_key else "")
    validator = f"{group.prefix}_{'is_key' if is_key else 'is_valid'}($)"
    type = api.add_type(Type(name, group.type.size, f"{doc} It is {rule}."), validator, rule)
    _bind_compression(group, type)
    return type


def add_key_pair(
    api: Api, draw: Function, group: Group, prefix: str, purpose: str
) -> tuple[Type, Type]:
    """The types of a secret key, which is a scalar, and of its public key."""
    doc = f"A secret key for {purpose}."
    secret = Type(f"{prefix}SecretKey", api.types["Scalar"].size, doc, is_secret=True)
    api.add_type(secret, "secret_key_is_valid($)", "a number above 0 and below the group's order")
    key = add_point_type(api, group, f"{prefix}PublicKey", f"A public key for {purpose}.", True)
    draw.bind(f"{secret.name}.generate", "Draws a new key.", out=out(secret))
    group.functions["mul_generator"].bind(
        f"{secret.name}.public_key", "Gives the public key.", out=out(key), k=value(secret)
    )
    return secret, key


def alias(api: Api, first: Group) -> Group:
    api.section(
        "The pairing is symmetric: G2 is G1, under a second name. There is no M-Pin, which is "
        "unsafe here."
    )
    api.define("G2_BYTES", "@G1_BYTES")
    if "compress" in first.functions:
        api.define("G2_COMPRESSED_BYTES", "@G1_COMPRESSED_BYTES")
    for name, function in first.functions.items():
        api.header.append(f"#define amcl_{api.name}_g2_{name} {function.symbol}")
    return first


def pairing(api: Api, E: Any, g1: Type, g2: Type) -> None:
    degree, doc = E.GT.field.degree, "A member of GT, in the format cfrg."
    api.section(doc)
    api.define("GT_BYTES", f"({degree} * @FIELD_BYTES)")
    gt = Type("GT", degree * E.Fp.byte_length(), doc)
    api.add_type(gt, "gt_is_valid($)", "a member of GT")
    api.add_constant(gt, "identity", "Gives 1.", bytes(E.GT.identity))
    a, p, q = value(gt), values(g1), values(g2)
    api.declare("gt_is_valid", a=a)
    doc = (
        "The product of `count` pairings, in the convention milagro. p and q are arrays of points."
    )
    pair = api.declare("pair", doc, out=out(gt), p=p, q=q, count=COUNT)
    doc = "Gives the pairing of two points, in the convention milagro."
    pair.bind("pairing", doc, p=value(g1), q=value(g2), count=given("1"))
    pair.bind("multi_pairing", "Gives the product of the pairings of two lists of points.")
    api.declare("pair_check", "Whether that product is 1.", p=p, q=q, count=COUNT).bind(
        "pairing_check",
        "Checks that the product of the pairings of two lists of points is 1.",
        refusal="the product of the pairings is not 1",
    )
    api.declare("gt_product", out=out(gt), a=a, b=a).bind("GT.mul", "Gives the product.")
    power = api.declare("gt_power", out=out(gt), a=a, k=value(api.types["Scalar"]))
    power.bind("GT.pow", "Gives the k-th power.")
