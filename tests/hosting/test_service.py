import json
import os
import shutil
import subprocess
import sys

import httpx

from tests.hosting.deployed import UNIT, certify, unit_values
from tests.support.postgres import free_port
from tests.support.process import run, served


def test_the_units_command_serves_behind_a_proxy_and_stops_cleanly(tmp_path):
    lines = [line.replace("/var/lib/tavolata", str(tmp_path)) for line in unit_values("Environment")]
    assert unit_values("ExecStart") == ["/opt/tavolata/bin/tavolata serve"]
    with served(None, env=os.environ | dict(line.split("=") for line in lines)) as server:
        forwarded = {"Host": "games.example.org", "X-Forwarded-Proto": "https"}
        invitation = httpx.post(f"{server.url}/api/tables", headers=forwarded, trust_env=False).json()
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert [json.loads(line)["event"] for line in server.log().splitlines()] == [
            "serving",
            "table_opened",
            "stopped",
        ]
    assert invitation["url"].startswith("https://games.example.org/t/")
    assert (tmp_path / "tavolata.db").exists()


def test_postgresqls_files_are_looked_for_where_the_unit_may_read(tmp_path):
    assert f"HOME=/var/lib/{unit_values('StateDirectory')[0]}" in unit_values("Environment")
    (tmp_path / ".postgresql").mkdir()
    certify(tmp_path)
    (tmp_path / "fullchain.pem").rename(tmp_path / ".postgresql/root.crt")
    url = f"postgresql://tavolata@127.0.0.1:{free_port()}/tavolata?sslmode=verify-full"
    assert (
        "Connection refused" in run("serve", "--port", 0, "--db", url, env=os.environ | {"HOME": str(tmp_path)}).stderr
    )


if shutil.which("systemd-analyze"):

    def test_systemd_finds_no_fault_in_the_unit(tmp_path):
        (unit := tmp_path / "tavolata.service").write_text(UNIT.replace("/opt/tavolata/bin/tavolata", sys.executable))
        done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
        assert (done.returncode, [line for line in done.stderr.splitlines() if "tavolata" in line]) == (0, [])
