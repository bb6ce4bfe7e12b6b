"""The steps of M-Pin."""

from .model import Api, Argument, Parameter, Type
from .parameters import NUMBER_OUT, bytes_out, data, number, out, value

_DEGENERATE = "a point is the identity, or a secret is 0"


def mpin(api: Api, field_bytes: int, key_bytes: int) -> None:
    api.section(
        "The steps of M-Pin, in the symbols of amcl's manual. Points are uncompressed, in the "
        "format milagro. Framing, limits on failed tries and the rejection of replays are the "
        "caller's."
    )
    api.define("MPIN_POINT_BYTES", "(1 + 2 * @FIELD_BYTES)")
    api.define("MPIN_SERVER_BYTES", "(1 + 4 * @FIELD_BYTES)")
    api.define("MPIN_KEY_BYTES", key_bytes)
    doc = "A point of M-Pin in G1: a share, a token, a permit or part of a message."
    point = Type("MpinPoint", 1 + 2 * field_bytes, doc, is_secret=True)
    api.add_type(point, "mpin_add(call->out, $, $)", "an uncompressed point of G1")
    doc = "The secret sQ of an M-Pin server, or a share of it."
    server = Type("MpinServerSecret", 1 + 4 * field_bytes, doc, is_secret=True)
    api.add_type(server, "mpin_add_server_shares(call->out, $, $)", "an uncompressed point of G2")
    scalar = api.types["Scalar"]
    P, k, sq = value(point), value(scalar), value(server)

    def login(*members: str) -> Parameter:
        others = {"identity": Argument("identity", "data"), "y": value(scalar, "y").arguments[0]}
        arguments = tuple(others.get(each, value(point, each).arguments[0]) for each in members)
        passed = ", ".join(f".{each} = {each}" for each in members)
        return Parameter("const amcl_mpin_login *$", f"&(amcl_mpin_login){{{passed}}}", arguments)

    api.declare(
        "mpin_identity_point", "Hashes an identity to A.", "void", a=out(point), identity=data()
    ).bind("MpinPoint.of_identity")
    doc, day = "Hashes an identity and a day, counted from 1970, to D.", (0, 2**32 - 1)
    api.declare(
        "mpin_day_point", doc, "void", d=out(point), identity=data(), day=number("uint32_t", *day)
    ).bind("MpinPoint.of_day", refusal="the day does not fit in 32 bits")
    doc = (
        "Gives k times the point: the shares sA and sD, UT = xB, U = xA, R = rho A and W = omega B."
    )
    api.declare("mpin_mul", doc, out=out(point), a=P, k=k).bind("MpinPoint.mul")
    doc = "Gives the sum, which joins shares, adds a permit, or makes B = A + D."
    api.declare("mpin_add", doc, out=out(point), a=P, b=P).bind("MpinPoint.add")
    api.declare(
        "mpin_server_share", "Gives an authority's share of sQ.", sq=out(server), secret=k
    ).bind("MpinServerSecret.share", refusal="the secret is 0")
    api.declare("mpin_add_server_shares", "Joins two shares.", out=out(server), a=sq, b=sq).bind(
        "MpinServerSecret.add"
    )
    doc = (
        "Gives the point plus pin * A, for a pin from -9999 to 9999. Minus the PIN turns the "
        "client's secret into its token, and the PIN turns that back."
    )
    pin = number("int", -9999, 9999)
    api.declare("mpin_add_pin", doc, out=out(point), point=P, a=P, pin=pin).bind(
        "MpinPoint.add_pin", refusal="the PIN is out of range, or a point is the identity"
    )
    doc = "Gives V, from the client's secret plus any permit."
    api.declare("mpin_respond", doc, v=out(point), secret=P, x=k, y=k).bind(
        "MpinPoint.respond", refusal=_DEGENERATE
    )
    doc = "Gives the y of 1-pass. The commitment is the request, up to V."
    commitment = data("commitment_length")
    api.declare(
        "mpin_challenge", doc, "void", y=out(scalar), commitment=commitment, message=data()
    ).bind("mpin_challenge")
    doc = "Checks that the login is right, from its b, ut, y and v."
    api.declare("mpin_check", doc, sq=sq, login=login("b", "ut", "y", "v")).bind(
        "MpinServerSecret.check", refusal="the login is wrong"
    )
    doc = "Finds the PIN entered less the right one, from the a, b, ut, u, y and v of a login."
    whole = login("a", "b", "ut", "u", "y", "v")
    api.declare("mpin_pin_error_vartime", doc, error=NUMBER_OUT, sq=sq, login=whole).bind(
        "MpinServerSecret.pin_error", refusal="no PIN explains the login"
    )
    key, seen = bytes_out(key_bytes), ("identity", "ut", "y", "v", "r", "w")
    doc = (
        "Gives the client's key of M-Pin Full, from identity, ut, y, v, r and w. The secret is "
        "without its permit."
    )
    client = api.declare("mpin_client_key", doc, key=key, login=login(*seen), secret=P, x=k, rho=k)
    client.bind("mpin_client_key", refusal=_DEGENERATE)
    doc = "Gives the server's key of M-Pin Full, from identity, ut, y, v, r, w and a."
    api.declare("mpin_server_key", doc, key=key, login=login(*seen, "a"), sq=sq, omega=k).bind(
        "mpin_server_key", refusal=_DEGENERATE
    )
