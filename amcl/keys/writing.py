"""An earlier path of `encode`, kept for programs that import it."""

from .._keys import HasKeyFile

encode = HasKeyFile._encode
