"""An earlier path of the object identifiers, kept for programs that import it."""

from .._encoding.identifiers import *  # noqa: F403
