"""Chromium, driven over its debugging pipe."""

import json
import subprocess


class Browser:
    def __init__(self, profile):
        flags = "--headless --no-sandbox --disable-gpu --disable-background-networking --remote-debugging-pipe"
        command = f'exec chromium {flags} --window-size=1500,1000 --user-data-dir="$0" 3<&0 4>&1 >/dev/null 2>&1'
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

    def open(self, path):
        self.events = []
        self.call("Page.navigate", url=path.as_uri())
        self.wait_for("location.protocol == 'file:' && document.readyState == 'complete'")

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
        box = self.evaluate(
            f"{element}.scrollIntoView({{block: 'center'}}), {element}.getBoundingClientRect().toJSON()"
        )
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def close(self):
        self.process.terminate()
        self.process.communicate()
