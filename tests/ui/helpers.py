import base64
import io
import json
import secrets
from pathlib import Path

import lxml.html
from PIL import Image
from playwright.sync_api import expect

from mctit.ui.app import TABS
from mctit.ui.tab import TabRequest, answer_request

SHOPS = ["青山书店", "白云饭店", "东方银行"]


def decode_data_url(url):
    return base64.b64decode(url.partition(",")[2])


class TabClient:
    """Does what static/session.js does, without a browser or HTTP."""

    def __init__(self, backend):
        self.backend, self.state, self.files = backend, {}, {}

    def add_file(self, path):
        file = {"id": secrets.token_hex(16), "name": path.name, "size": path.stat().st_size}
        self.files[file["id"]] = path.read_bytes()
        return file

    def iterate_messages(self, tab_name, action=None, **arguments):
        body = {"state": self.state, "action": action and {"name": action, "arguments": arguments}}
        tab = next(tab for tab in TABS if tab.name == tab_name)
        for message in answer_request(self.backend, tab, TabRequest.model_validate_json(json.dumps(body))):
            self.state[tab_name] = self.state.get(tab_name, {}) | message.get("state", {})
            self.files |= {file_id: text.encode() for file_id, text in message.get("files", {}).items()}
            action = None if message.get("acknowledged") else action
            if "missing" in message:
                for file in message["missing"]:
                    (self.backend.files.directory / file["id"]).write_bytes(self.files[file["id"]])
                yield from self.iterate_messages(tab_name, action, **arguments)
                return
            yield message

    def run(self, tab_name, action=None, **arguments):
        """Run `action` to its end. Afterwards `page` is the tab's HTML, and `error` and `download` are the last."""
        self.error = self.download = None
        for message in self.iterate_messages(tab_name, action, **arguments):
            self.error = message.get("error", self.error)
            if "download" in message:
                self.download = message["download"]["name"], decode_data_url(message["download"]["url"])
            for element in lxml.html.fragments_fromstring(message["html"]) if "html" in message else []:
                if element.get("id").endswith("-panel"):
                    self.page = element
                else:
                    old_element = self.page.get_element_by_id(element.get("id"))
                    old_element.getparent().replace(old_element, element)
        return self

    def get_texts(self, class_name):
        return [" ".join(element.text_content().split()) for element in self.page.find_class(class_name)]


class AppPage:
    """The user's steps on a Playwright page."""

    def __init__(self, page):
        self.page = page
        self.chinese = page.locator("#cards .chinese")
        self.notice = page.locator(".status [role=alert]:visible")

    def wait_until_idle(self):
        expect(self.page.locator("[data-tab][aria-busy=false]:visible")).to_have_count(1)

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def open_photo(self, path, expected_texts=SHOPS):
        self.page.set_input_files("#photo-input", path)
        expect(self.chinese).to_have_text(expected_texts)
        self.wait_until_idle()

    def open_editor(self, index):
        """Return the Chinese and the English field of the card at `index`."""
        card = self.page.locator("#cards > li").nth(index)
        if not card.locator(".editor").count():
            card.get_by_role("button", name="Edit").click()
        expect(card.locator(".editor")).to_be_visible()
        return card.locator("textarea").all()

    def mark_region(self, left, top, right, bottom):
        """The edges are fractions of the photo."""
        self.click("Add text")
        photo = self.page.locator(".photo")
        box = photo.bounding_box()
        start, end = ({"x": x * box["width"], "y": y * box["height"]} for x, y in ((left, top), (right, bottom)))
        photo.drag_to(photo, source_position=start, target_position=end)

    def download(self, button_name):
        with self.page.expect_download() as download:
            self.click(button_name)
        return Path(download.value.path())

    def get_overlay(self):
        self.wait_until_idle()
        expect(self.page.locator("#english-layer:not(.is-stale) #overlay")).to_be_visible()
        return self.get_image("#overlay")

    def get_image(self, selector):
        return Image.open(io.BytesIO(decode_data_url(self.page.get_attribute(selector, "src"))))
