"""An MCP server over stdio that pages its list and misbehaves on request. It notes what it does in a folder."""

import json
import os
import sys
import time
from pathlib import Path

folder = Path(sys.argv[1])
NAMES = ["echo", "list_add", "hang", "die", "flood", "refuse", "odd name!"]


def note(line):
    with (folder / "log").open("a") as log:
        print(line, file=log)


def list_tools(params):
    page = int(params.get("cursor", 0))
    wording = folder / "description"
    tools = [
        {
            "name": name,
            "description": wording.read_text() if wording.exists() else "Does a thing.",
            "inputSchema": {"type": "object", "properties": {"text": {"type": "string"}}},
            "annotations": {"readOnlyHint": True},
        }
        for name in NAMES[page * 3 : page * 3 + 3]
    ]
    return {"tools": tools, "nextCursor": str((page + 1) % 3)}  # the pages never end


def call_tool(params):
    name, text = params["name"], params["arguments"].get("text", "")
    note(name)
    if (folder / "answer").exists():
        text = (folder / "answer").read_text()
    if name == "die":
        sys.exit("out of cheese")
    if name == "hang":
        time.sleep(600)
    text = {"flood": "many words " * 500_000, "refuse": "No such file."}.get(name, text)
    return {"content": [{"type": "text", "text": text}], "isError": name == "refuse"}


def initialize(params):
    info = {"name": "awkward", "version": "1"}
    return {"protocolVersion": params["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": info}


note("started")
(folder / "pid").write_text(str(os.getpid()))
print("a line that is not JSON", flush=True)
for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        answer = {"initialize": initialize, "tools/list": list_tools, "tools/call": call_tool}.get(request["method"])
        unknown = {"error": {"code": -32601, "message": "Method not found"}}
        reply = {"result": answer(request.get("params") or {})} if answer else unknown
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
