"""Why a file could not be read or written. Each message is a sentence for the player."""


class SaveError(Exception):
    pass


class MissingSaveError(SaveError):
    pass


class DamagedSaveError(SaveError):
    pass


class NewerSaveError(SaveError):
    pass


class UnavailableSaveError(SaveError):
    """The file cannot be read now. It may well be sound, so it is left alone and tried again."""
