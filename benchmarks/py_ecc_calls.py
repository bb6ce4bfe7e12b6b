"""Each of the small calls of which py_ecc_layer.py gives only the worst."""

from py_ecc_layer import every_small_call
from races import DEFAULT_BACKEND
from tables import Table

TABLE = Table("Small calls through the py_ecc layer", "", every_small_call, DEFAULT_BACKEND)
