import pytest

from tavolata.server.adapters import lan_address
from tests.support.network import WINDOWS, open_to_lan, plug_in


@pytest.mark.parametrize(
    ("other", "address"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "192.168.112.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.2"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.2"),
        ("TAP-Windows Adapter V9", "192.168.3.6"),
        ("WireGuard Tunnel", "192.168.3.6"),
        ("bridge100", "192.168.64.2"),
        ("utun4", "192.168.3.6"),
        ("docker0", "172.17.0.1"),
        ("A driver that nobody has heard of", "192.168.5.1"),
        ("Realtek PCIe GbE Family Controller", "169.254.3.4"),
    ],
)
@pytest.mark.parametrize("home", ["192.168.178.20", "10.0.0.7"])
def test_the_home_network_comes_before_any_other(monkeypatch, other, address, home):
    plug_in(monkeypatch, {other: address, "Intel(R) Wi-Fi 6 AX201 160MHz": home})
    assert lan_address() == home


def test_a_home_network_behind_a_virtual_switch_is_found(monkeypatch):
    switch = "Hyper-V Virtual Ethernet Adapter"
    plug_in(monkeypatch, {switch: "192.168.112.1", f"{switch} #2": "192.168.178.20"})
    assert lan_address() == "192.168.178.20"


async def test_the_own_machine_puts_another_address_in_the_qr_code_for_as_long_as_it_has_it(evening, monkeypatch):
    plug_in(monkeypatch, WINDOWS)
    open_to_lan(evening)
    http, path = evening.http, f"/api/tables/{await evening.open_table()}"
    listed = (await http.get("/api/addresses")).json()
    assert [each["address"] for each in listed] == ["192.168.178.20", "192.168.112.1"]
    picture = (await http.get(f"{path}/qr.svg")).text
    assert (await http.post("/api/addresses", json={"address": "games.example.org"})).json()[
        "code"
    ] == "no_such_address"
    await http.post("/api/addresses", json={"address": "192.168.112.1"})
    assert (await http.get(path)).json()["url"].startswith("http://192.168.112.1:")
    assert (await http.get(f"{path}/qr.svg")).text != picture
    plug_in(monkeypatch, {"en0": "10.0.0.7"})
    assert (await http.get(path)).json()["url"].startswith("http://10.0.0.7:")


@pytest.mark.parametrize("headers", [{"Host": "192.168.178.20:8000"}, {"X-Forwarded-For": "192.0.2.1"}])
async def test_no_other_device_sees_or_chooses_an_address(evening, headers):
    for method in ("GET", "POST"):
        response = await evening.http.request(method, "/api/addresses", headers=headers)
        assert (response.status_code, response.json()["code"]) == (403, "not_own_machine")
    assert "own_machine" not in (await evening.http.post("/api/tables", headers=headers)).json()
