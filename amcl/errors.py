"""The exceptions that bad data raises."""


class Error(ValueError):
    """A value is unfit for what was asked of it. The message names the cause."""

    index: int | None = None
    """In a call on many items, the place of the item that caused the error. Otherwise None."""


class DecodeError(Error):
    """Bytes or coordinates do not describe a member of the field or group."""


class DecryptionError(Error):
    """A ciphertext is not right for this key. Which check failed stays secret."""

    def __init__(self, message: str = "decryption failed: a wrong key, or changed data") -> None:
        super().__init__(message)


class UnsupportedAlgorithmError(DecodeError):
    """A key or a signature needs an algorithm or a curve that amcl lacks."""


class UnknownCurveError(Error):
    """A name belongs to no curve, or to several."""


class BackendError(Error):
    """A back end cannot run here, or was compiled so that it gives wrong answers."""


class InvalidCurveError(Error):
    """A specification fails one of the toolkit's checks."""


class WeakCurveWarning(UserWarning):
    """A curve works, but its discrete logarithms are too easy."""


class WeakHashWarning(UserWarning):
    """A signature was made with a hash whose collisions can be found."""
