"""Three profiles at one table, through each of the two relays."""

import json
import re

import pytest
from playwright.sync_api import expect

from build import relays
from build.live import BUILT_IN, Phones, control
from game.web import bundle
from tests.browser.conftest import SEEDED, build_once
from tests.browser.test_bundle import missing

# Whatever the page sends, as a relay or one of its users could record it.
TAP = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    (window.sent ??= []).push(new Uint8Array(data));
    window.socket = this;
    send.call(this, data);
  };
}"""
# The page's own packets again, whole and with a bit changed. Returns the longest wait for a frame meanwhile.
FLOOD = """async () => {
  const packets = sent.filter((it) => it[0] >> 4 === 3 && it.length > 200), line = socket;
  let longest = 0;
  for (let round = 0; round < 20; round++) {
    const began = performance.now();
    for (let at = 0; at < 50; at++) {
      const packet = packets[at % packets.length].slice();
      packet[0] &= ~1;
      packet[packet.length - 1] ^= at & 1;
      line.send(packet);
    }
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - began);
  }
  return longest;
}"""
HISTORY = """lesenkaPython.runPython(`
import json
from game.host.browser_storage import BrowserStorage
lines = map(json.loads, BrowserStorage().history_from(0))
json.dumps(sorted([line["id"], line["deal"]] for line in lines if line.get("kind") == "together"))`)"""


@pytest.fixture(scope="session")
def live_files(tmp_path_factory):
    out = build_once(tmp_path_factory, "built-with-a-relay", relay=BUILT_IN)
    return {file.name: file.read_bytes() for file in (out / "site").iterdir()}


def test_a_site_with_no_relay_has_nothing_of_it(site_files, live_files, open_game):
    assert [name[:9] for name in live_files if "together" in name] == ["together-"]
    assert all(name.encode() in live_files["licences.txt"] for name in ("mqtt", "@noble/ciphers", "uqr"))
    assert b"together-" not in live_files["sw.js"]
    assert not any("together" in name or re.search(rb"lesenkaRelay|mqtt", data) for name, data in site_files.items())
    page = open_game(f"#table={'0' * 32}")  # `new_page` fails on a request to another origin
    control(page, "friends").click()
    expect(control(page, "paste-challenge")).to_be_visible()
    expect(control(page, "together")).to_have_count(0)


@pytest.mark.parametrize("relay", [relays.amqtt, relays.mosquitto])
def test_a_match_with_a_reload_a_spell_offline_and_a_restart(relay, live_files, serve, new_page, audit):
    port, requests = relays.free_port(), []
    phones = Phones([new_page(viewport=(390, 760)) for _ in range(3)])
    anna, boris, vera = phones.pages
    for page in phones.pages:
        page.add_init_script(TAP)
    anna.on("request", lambda request: requests.append(request.url))
    anna.on("websocket", lambda socket: requests.append(socket.url))
    with relay(port):
        phones.open(serve(Phones.site(live_files, port)).url)
        assert not any(re.search("together-|^ws", url) for url in requests)
        phones.gather(["Anna", "Boris", "<img src=x>"], "round", audit)
        expect(control(anna, "place-3")).to_have_text("<img src=x>")
        anna.evaluate(SEEDED, 1)
        phones.start()
        phones.play(moves=2)
        mover = phones.mover()
        assert [page.title().startswith("Your turn") for page in phones.pages] == [it is mover for it in phones.pages]

        hand = phones.hand(boris)
        boris.reload()
        phones.wait(lambda: phones.hand(boris) == hand)
        phones.play(moves=1)

        away = phones.mover()
        asking = next(page for page in phones.pages if page is not away)
        away.context.set_offline(True)
        expect(control(away, "aside")).to_contain_text("No connection")
        expect(control(asking, "stand-in")).to_be_visible(timeout=15_000)  # by the will, since silence takes longer
        audit(asking)
        control(asking, "stand-in").press("Enter")
        Phones([page for page in phones.pages if page is not away]).play(moves=2)
        hand = phones.hand(away)
        away.context.set_offline(False)
        phones.wait(lambda: phones.hand(away) != hand)
        phones.play(moves=1)

        assert anna.evaluate(FLOOD) < 2000
        phones.play(moves=1)
    expect(control(vera, "aside")).to_contain_text("No connection")
    phones.play(moves=1)  # which only its own device knows of
    with relay(port):
        phones.play()
        for _ in range(2):
            for page in phones.pages:
                control(page, "again").click()
            phones.play()
        sent = bytes(anna.evaluate("sent.flatMap(packet => [...packet])"))
        assert b"lesenka/" in sent and not re.search(b"Anna|Boris|person", sent)
        histories = [page.evaluate(HISTORY) for page in phones.pages]
        assert histories[0] == histories[1] == histories[2] and len(json.loads(histories[0])) == 3
        code = {name: it for name, it in bundle.gather(has_relay=True).items() if re.search(r"together.*py$", name)}
        assert missing(anna, code) == []
        for page in phones.pages:
            expect(control(page, "again")).to_have_text("Play again")
            page.close()
    anna.errors[:] = [error for error in anna.errors if "WebSocket" not in error]  # while the relay was away
