"""What Windows offers and Python does not wrap: job objects, and files' access lists."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_size_t, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, LARGE_INTEGER, LONG, LPCWSTR, LPVOID, LPWSTR
from typing import Any

assert sys.platform == "win32"

import msvcrt  # noqa: E402

CREATE_SUSPENDED = 0x4

_PROCESS_SET_QUOTA, _PROCESS_TERMINATE, _PROCESS_SUSPEND_RESUME = 0x100, 0x1, 0x800
_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE, _DIE_ON_UNHANDLED_EXCEPTION = 9, 0x2000, 0x400
_TOKEN_QUERY, _TOKEN_USER = 0x8, 1
_GENERIC_WRITE, _CREATE_NEW, _FILE_ATTRIBUTE_NORMAL = 0x40000000, 1, 0x80
_SDDL_REVISION, _DACL = 1, 0x4
_LONGEST_DESCRIPTOR = 1 << 17  # an access list has at most 64 KB


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", LARGE_INTEGER * 2),
        ("flags", DWORD),
        ("working_set", c_size_t * 2),
        ("processes", DWORD),
        ("affinity", c_size_t),
        ("classes", DWORD * 2),
        ("io_counters", LARGE_INTEGER * 6),
        ("memory", c_size_t * 4),
    )


class _SecurityAttributes(ctypes.Structure):
    _fields_ = (("size", DWORD), ("descriptor", LPVOID), ("is_inherited", BOOL))


_kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
_advapi32 = ctypes.WinDLL("advapi32", use_last_error=True)
_ntdll = ctypes.WinDLL("ntdll")


def _call(function: Any, *arguments: object, gives: Any = BOOL) -> Any:
    """An int is passed as 32 bits, so a handle must be wrapped."""
    function.restype = gives
    result = function(*arguments)
    if not result or (gives is HANDLE and result == HANDLE(-1).value):
        raise ctypes.WinError(ctypes.get_last_error())
    return gives(result)


@contextmanager
def _released(resource: Any, release: Any = _kernel32.CloseHandle) -> Iterator[Any]:
    try:
        yield resource
    finally:
        release(resource)


class Job:
    """Processes and all their descendants, which die when it is closed or when we do."""

    def __init__(self) -> None:
        self._handle = _call(_kernel32.CreateJobObjectW, None, None, gives=HANDLE)
        # The second flag keeps a process that has crashed from waiting behind a dialog.
        limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        set_limits = _kernel32.SetInformationJobObject
        _call(set_limits, self._handle, _EXTENDED_LIMITS, byref(limits), sizeof(limits))

    def start(self, pid: int) -> None:
        """The process was created suspended, so that it has no child outside the job."""
        rights = _PROCESS_SET_QUOTA | _PROCESS_TERMINATE | _PROCESS_SUSPEND_RESUME
        with _released(_call(_kernel32.OpenProcess, rights, False, pid, gives=HANDLE)) as process:
            _call(_kernel32.AssignProcessToJobObject, self._handle, process)
            # ResumeThread would need the handle of its thread, which subprocess has closed.
            if status := _ntdll.NtResumeProcess(process):
                raise ctypes.WinError(_ntdll.RtlNtStatusToDosError(LONG(status)))

    def close(self) -> None:
        handle, self._handle = self._handle, None
        if handle:
            with _released(handle):
                _call(_kernel32.TerminateJobObject, handle, 1)


def current_user() -> str:
    """The user's security identifier, such as S-1-5-21-...-1000."""
    token, user, text = HANDLE(), (LPVOID * 32)(), LPWSTR()
    _call(_advapi32.OpenProcessToken, HANDLE(-1), _TOKEN_QUERY, byref(token))
    with _released(token):
        _call(_advapi32.GetTokenInformation, token, _TOKEN_USER, user, sizeof(user), byref(DWORD()))
    _call(_advapi32.ConvertSidToStringSidW, LPVOID(user[0]), byref(text))
    with _released(text, _kernel32.LocalFree):
        return str(text.value)


def create_private(path: str) -> int:
    """The descriptor of a new file, which from its first moment admits the current user alone."""
    # The list is protected (P) from the folder's entries, and allows (A) one user all access (FA).
    # It names the user, since an elevated process gives its files to the Administrators.
    rules, descriptor = f"D:P(A;;FA;;;{current_user()})", LPVOID()
    parse = _advapi32.ConvertStringSecurityDescriptorToSecurityDescriptorW
    _call(parse, rules, _SDDL_REVISION, byref(descriptor), None)
    with _released(descriptor, _kernel32.LocalFree):
        security = _SecurityAttributes(sizeof(_SecurityAttributes), descriptor, False)
        how = _GENERIC_WRITE, 0, byref(security), _CREATE_NEW, _FILE_ATTRIBUTE_NORMAL, None
        file = _call(_kernel32.CreateFileW, _path(path), *how, gives=HANDLE)
    return msvcrt.open_osfhandle(file.value, os.O_WRONLY | os.O_NOINHERIT)


def access_list(path: str) -> Any:
    """A security descriptor that holds only the file's access list."""
    found = ctypes.create_string_buffer(_LONGEST_DESCRIPTOR)
    _call(_advapi32.GetFileSecurityW, _path(path), _DACL, found, sizeof(found), byref(DWORD()))
    return found


def set_access_list(path: str, descriptor: Any) -> None:
    _call(_advapi32.SetFileSecurityW, _path(path), _DACL, descriptor)


def _path(path: str) -> LPCWSTR:
    if "\0" in path:  # ctypes would cut it short
        raise ValueError("embedded null character")
    return LPCWSTR(path)
