"""Errors that a user can act on. Front ends print the message and never a traceback."""


class HeedError(Exception):
    """An expected failure. The message names the cause and the remedy."""

    exit_status = 1


class InputError(HeedError):
    """Bad usage or bad input."""

    exit_status = 2


class StoreError(HeedError):
    """The database could not be read or written."""


class ModelError(HeedError):
    """The model could not be reached or gave no usable answer."""


class ContextFullError(ModelError):
    """The prompt does not fit the model's context."""


class CancelledError(Exception):
    """The user stopped the work."""
