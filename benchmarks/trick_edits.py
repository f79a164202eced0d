"""The edits that take each start-up trick out of a copy of the sources. Each is a file, its old text and its new."""

PYTHON_JS = "assets/js/runtime/python.js"
PACKS = "fritz/browser/packs.py"
BUILDING = "fritz/site/building"
PACKER = f"{BUILDING}/packer/main.py"

FIRST_VISIT_TRICKS = {
    "decoy": [
        (PYTHON_JS, "(response) => compileWasm(response, count)", '(r) => readAll("pyodide.wasm", r, count)'),
        (PYTHON_JS, "`${decoy}#`", "`${URL.createObjectURL(new Blob(await wasm, { type: WASM }))}#`"),
        (PYTHON_JS, "createPyodideModule,", "createPyodideModule: asm.default,"),
    ],
    "early-downloads": [("assets/js/start/early.js", "[] : largeFiles", "[] : []")],
    "preloads": [(f"{BUILDING}/index_html.py", "for name in PRELOADED", "for name in ()")],
    "importer": [
        (PACKS, "installed[path] = Pack(path, data)", "installed[path] = None"),
        (PACKS, "sys.meta_path.insert(sys.meta_path.index(PathFinder), installed[path])", "pass"),
    ],
    "stand-ins": [(PACKER, "in STAND_INS.items()", "in ()")],
    "side-by-side": [
        ("assets/js/start/boot.js", "= hasIndexedDB(shell.prefix);", "= python.then(() => hasIndexedDB(shell.prefix));")
    ],
    "gzip": [
        (PACKER, "gzip.compress(zipped(first, zipfile.ZIP_STORED), mtime=0)", "zipped(first, zipfile.ZIP_DEFLATED)"),
        (PYTHON_JS, '.pipeThrough(new DecompressionStream("gzip"))', ""),
    ],
    # Only our own modules become source, since Python imports much of its library before our importer is there.
    "bytecode": [
        (PACKER, "dumps(code)", 'dumps(source if is_ours(module) and module not in "fritz.browser.packs" else code)')
    ],
}
RETURN_TRICKS = {
    "snapshot": [("assets/js/start/boot.js", "&& makeSnapshot()", "")],
    "stored-copy": [(PYTHON_JS, "const wasm = isFromStoredCopy()", "const wasm = false")],
}
TRICKS = FIRST_VISIT_TRICKS | RETURN_TRICKS
