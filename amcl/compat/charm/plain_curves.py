"""The names of `charm.core.math.elliptic_curve`, which amcl does not replace.

Modules that serve pairing groups too, such as `xmlserialize`, import them and may never call them.
"""

from typing import NoReturn

ZR, G = range(2)


def _lacking(*arguments: object, **options: object) -> NoReturn:
    raise NotImplementedError("ECGroup needs a compiled Charm: amcl replaces only PairingGroup")


elliptic_curve = ec_element = init = random = order = getGenerator = getXY = _lacking
bitsize = serialize = deserialize = hashEC = encode = decode = _lacking
