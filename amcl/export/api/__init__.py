"""The one description of an export's API. It gives amcl.h, and the package of every language.

To add a function, write it in csrc/firmware, `declare` and `bind` it in this package, and give it
an answer in bindings/answers.py.
"""

from .algebra import alias, group, pairing, scalars
from .bls_signatures import bls
from .elliptic_schemes import ec, eddsa, xdh
from .mpin_steps import mpin
from .rsa_keys import rsa

__all__ = ["alias", "bls", "ec", "eddsa", "group", "mpin", "pairing", "rsa", "scalars", "xdh"]
