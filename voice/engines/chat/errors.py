class Unusable(ValueError):
    """A model's answer can't be spoken. The code is a fixed word, and never quotes the answer."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code
