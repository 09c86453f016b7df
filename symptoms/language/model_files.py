"""Pretrained model files, kept in the user's cache."""

from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import hf_hub_download
from platformdirs import user_cache_path


class ModelUnavailable(Exception):
    """Its message is one line, written for the person who runs Juno."""


@dataclass(frozen=True)
class ModelFile:
    repo: str
    revision: str  # a commit, so that a cached file is used without asking the network
    name: str

    def fetch(self) -> Path:
        """The local copy. A download shows its progress, and takes its final name only once it is whole."""
        try:
            return Path(hf_hub_download(self.repo, self.name, revision=self.revision))
        except Exception as error:  # the hub's client, its HTTP library and the disk share no base class
            cause = str(error.__cause__ or error).strip().partition("\n")[0] or type(error).__name__
            raise ModelUnavailable(
                f"Could not fetch {self.name} of the model {self.repo} ({cause}). "
                "Check the connection and the free disk space, then start again."
            ) from error


def derived_folder() -> Path:
    """Where converted models and precomputed vectors go."""
    return user_cache_path("juno", ensure_exists=True)
