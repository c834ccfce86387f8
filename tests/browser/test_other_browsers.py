"""A deal in Debian's Firefox and WebKit, which Playwright can't drive."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from game.web import cache, source

pytestmark = pytest.mark.linux_desktop


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is missing: run `python3 build/run.py test --all`"
    return path


def firefox(environment):
    def fetch(folder):
        source.conda_install(folder / "prefix", ["geckodriver"])

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.set_preference("network.dns.disabled", True)  # nothing leaves this machine
    driver = shutil.which("geckodriver") or cache.entry("tests/geckodriver", fetch) / "prefix" / "bin" / "geckodriver"
    return webdriver.Firefox(options, webdriver.FirefoxService(str(driver), env=environment))


def webkit(environment):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_deal_plays_to_the_end(start, site_url, screen):
    with start(screen) as driver:

        def until(condition):
            return WebDriverWait(driver, 90, 0.05).until(lambda _: driver.execute_script(f"return {condition}"))

        driver.get(f"{site_url}?deal=7&deck=36&speed=instant")
        for _ in range(200):
            if until("document.body.dataset.state.match(/turn|over|error/)?.[0]") != "turn":
                break
            ActionChains(driver).send_keys("h").perform()
            until("document.activeElement.dataset.id?.startsWith('move')")
            ActionChains(driver).send_keys(Keys.RETURN).perform()
            driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        state, report = until("[document.body.dataset.state, document.getElementById('cover-report').value]")
        assert state == "over", report
