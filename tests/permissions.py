"""Who may open a file, as the system's own calls tell it."""

import ctypes
import re
import sys


def access_rules(path):
    """On Windows, the file's access list as SDDL."""
    from amcl._native.windows import access_list

    text = ctypes.c_wchar_p()
    convert = ctypes.windll.advapi32.ConvertSecurityDescriptorToStringSecurityDescriptorW
    assert convert(access_list(str(path)), 1, 4, ctypes.byref(text), None)
    return text.value


def is_private(path):
    if sys.platform != "win32":
        return path.stat().st_mode & 0o077 == 0
    from amcl._native.windows import current_user

    # Wine keeps a list as a mode, and adds the system (SY) when it is read back.
    admitted = set(re.findall(r"\(A;[^)]*;([^;)]+)\)", access_rules(path))) - {"SY"}
    # SDDL abbreviates the built-in administrator, whose identifier ends so.
    return admitted == {"LA" if current_user().endswith("-500") else current_user()}
