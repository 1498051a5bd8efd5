"""How a server is run. Each field is a flag of `tavolata serve`, so this module imports nothing heavy."""

from dataclasses import dataclass

from platformdirs import user_data_path


def default_database() -> str:
    return str(user_data_path("tavolata", appauthor=False) / "tavolata.db")


@dataclass(frozen=True, kw_only=True)
class Settings:
    db: str
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    share: bool = False
    trusted_proxies: tuple[str, ...] = ()
    metrics: bool = False
    keep_days: float = 30
    idle_seconds: float = 300
    lease_seconds: float = 4
    node_url: str | None = None
    bot_pace: float = 1
    max_tables: int = 5000
    max_database_mib: int = 10_240
    max_sockets: int = 20_000
    sockets_per_address: int = 400
    tables_per_hour: int = 120
    wrong_codes_per_minute: int = 60
    messages_per_second: int = 30
