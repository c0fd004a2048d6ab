"""Headless Chromium, for the tests of the HTML reports. Import the `browser` fixture into a test module."""
import json
import os
import platform
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--window-size=1366,900"]


class Browser:
    def __init__(self, profile):
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        chromedriver = shutil.which("chromedriver")
        if not (chromium and chromedriver) and platform.freedesktop_os_release()["ID"] == "ubuntu":
            pytest.skip("Ubuntu has Chromium only as a snap, which make test does not install")
        assert chromium and chromedriver, "these tests need the packages chromium and chromium-driver"
        options = webdriver.ChromeOptions()
        options.binary_location = chromium
        for flag in [*FLAGS, f"--user-data-dir={profile}"]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # Chromium will not start as root otherwise.
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(service=Service(chromedriver), options=options)
        self.url = None

    def open(self, path):
        self.driver.get("about:blank")
        self.driver.get_log("browser")
        self.driver.get_log("performance")
        self.url = path.as_uri()
        self.driver.get(self.url)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        """The text of every element that matches, whether or not it is in view."""
        script = "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)"
        return self.driver.execute_script(script, selector)

    def problems(self):
        """Since the page was opened or this was last asked: console messages, and requests for anything else."""
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        urls = [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent" and event["params"]["documentURL"] == self.url]
        requests = [url for url in urls if url != self.url and not url.startswith("data:")]
        return [entry["message"] for entry in self.driver.get_log("browser")] + requests


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    opened = Browser(tmp_path_factory.mktemp("chromium"))
    yield opened
    opened.driver.quit()
