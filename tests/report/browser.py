"""Chromium, driven over its debugging pipe."""

import json
import subprocess

KEYS = {"Tab": 9, "Enter": 13, "Escape": 27}
"""The keys that the browser itself acts on, which it knows by their codes."""


class Browser:
    def __init__(self, profile):
        flags = "--headless --no-sandbox --disable-gpu --disable-background-networking --remote-debugging-pipe"
        command = f'exec chromium {flags} --user-data-dir="$0" 3<&0 4>&1 >/dev/null 2>&1'
        self.process = subprocess.Popen(["sh", "-c", command, profile], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.events, self.session, self.received = [], {}, b""
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")

    def receive(self):
        while b"\0" not in self.received:
            more = self.process.stdout.read1()
            assert more, "Chromium is not installed, or it ended"
            self.received += more
        message, _, self.received = self.received.partition(b"\0")
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **params):
        self.process.stdin.write(
            json.dumps({"id": 1, "method": method, "params": params, **self.session}).encode() + b"\0"
        )
        self.process.stdin.flush()
        while "id" not in (message := self.receive()):
            pass
        return message["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def load(self, method, **params):
        self.evaluate("window.isOld = true")
        self.call(method, **params)
        self.wait_for("!window.isOld && document.readyState == 'complete'")

    def open(self, path, fragment="", width=1500, height=900):
        self.load("Page.navigate", url="about:blank")
        self.events = []
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.load("Page.navigate", url=path.as_uri() + fragment)

    def back(self):
        self.evaluate("new Promise(done => (addEventListener('popstate', () => done()), history.back()))")

    def settle(self):
        self.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))")

    def press(self, *keys):
        for key in keys:
            event = {"key": key, "windowsVirtualKeyCode": KEYS.get(key, 0), "text": "\r" * (key == "Enter")}
            for kind in ("keyDown", "keyUp"):
                self.call("Input.dispatchKeyEvent", type=kind, **event)

    def fill(self, selector, text):
        self.evaluate(f"(field => (field.focus(), field.select()))(document.querySelector({selector!r}))")
        self.call("Input.insertText", text=text)

    def in_view(self, element):
        """Whether the middle of an element, given as an expression, is in the window with nothing over it."""
        self.settle()
        return self.evaluate(f"""(element => {{
            const box = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
        }})({element})""")

    def evaluate(self, script):
        reply = self.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_for(self, condition):
        for _ in range(600):
            if value := self.evaluate(f"new Promise(done => setTimeout(done, 50)).then(() => {condition})"):
                return value
        raise TimeoutError(condition)

    def texts(self, selector):
        return self.evaluate(f"[...document.querySelectorAll({selector!r})].map(element => element.textContent)")

    def click(self, selector):
        """With the mouse, so that what is hidden or covered cannot be clicked."""
        element = f"document.querySelector({selector!r})"
        self.evaluate(f"{element}.scrollIntoView({{block: 'nearest', inline: 'nearest'}})")
        self.settle()
        box = self.evaluate(f"{element}.getBoundingClientRect().toJSON()")
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def close(self):
        self.process.terminate()
        self.process.communicate()
