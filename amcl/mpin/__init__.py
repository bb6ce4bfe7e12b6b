"""M-Pin: logging in with a token and a PIN, to a server that stores neither.

Authorities issue shares, a `Client` turns its shares into a token, and a `Server` judges logins.
They exchange only bytes. docs/mpin.md gives the protocol, its messages and its limits.
"""

from .authority import Authority
from .client import Client, ClientSession
from .profile import Profile
from .server import Login, Server, ServerSession

__all__ = ["Authority", "Client", "ClientSession", "Login", "Profile", "Server", "ServerSession"]
