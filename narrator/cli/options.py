"""What several commands agree on: where the data lives, and which configuration applies."""

from pathlib import Path

import click
from platformdirs import user_data_path

from narrator.config import Config, read_config

DEFAULT_PORT = 8080
CONFIG_NAME = "config.toml"

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    default=lambda: user_data_path("narrator"),
    metavar="DIR",
    help="The folder for games, packs and settings.  [default: your user data folder]",
)
config_option = click.option(
    "--config",
    "config_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=f"The configuration.  [default: {CONFIG_NAME} in the data folder, if there is one]",
)


def config_path(data: Path, config_file: Path | None) -> Path:
    return config_file or data / CONFIG_NAME


def load_config(data: Path, config_file: Path | None) -> Config:
    """A file that was asked for must exist; the usual one need not."""
    path = config_path(data, config_file)
    return read_config(path) if config_file or path.exists() else Config()
