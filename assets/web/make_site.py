"""Usage: make_site.py BUILD_FOLDER site=ADDRESS NAME=LICENCE...

Gathers the site in BUILD_FOLDER/site. Nearly all of it lies in a folder named after its contents, so that no cache can
mix the files of two versions.
"""

import hashlib
import html
import json
import shutil
import subprocess
import sys
from pathlib import Path

from make_preview import write_preview

HERE = Path(__file__).parent
TEMPLATES = ("index.html", "service-worker.js", "manifest.json")


def gather(build: Path, folder: Path) -> list[str]:
    """Gives the files that every visit needs."""
    shutil.copytree(HERE / "page", folder)
    for name in ("game.js", "game.wasm"):
        shutil.copy(build / "bin" / name, folder)
    icon = shutil.copy(HERE.parent / "sprites/icon.svg", folder)
    for size in ("192", "512"):
        subprocess.run(["rsvg-convert", "-w", size, "-h", size, "-o", folder / f"icon-{size}.png", icon], check=True)
    fonts = json.loads((build / "fonts/fonts.json").read_text(encoding="utf-8"))
    (folder / "fonts").mkdir()
    for name in ("fonts.json", *(font["file"] for font in fonts)):  # Not those that an earlier build has left.
        shutil.copy(build / "fonts" / name, folder / "fonts")
    on_demand = {font["file"] for font in fonts if not font["atStart"]} | {"icon-512.png"}
    return sorted(f.relative_to(folder).as_posix() for f in folder.rglob("*.*") if f.name not in on_demand)


def version_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in [*sorted(folder.rglob("*.*")), *(HERE / name for name in TEMPLATES)]:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def main(build: Path, address: str, licences: list[str]) -> None:
    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    needed = gather(build, site / "draft")
    version = version_of(site / "draft")
    folder = (site / "draft").rename(site / version)

    write_preview(site / "preview.png")
    (site / "licences").mkdir()
    for name, _, file in (licence.partition("=") for licence in licences):
        if Path(file).exists():
            shutil.copy(file, site / "licences" / f"{name}.txt")

    scripts = [name for name in needed if name.endswith(".js")]
    blanks = {
        "@VERSION@": version,
        "@SITE@": html.escape(address.removesuffix("index.html").rstrip("/") + "/") if address else "",
        "@FILES@": " ".join(needed),
        "@WASM_BYTES@": str((folder / "game.wasm").stat().st_size),
        "/* @SENTENCES@ */": (folder / "sentences.js").read_text(encoding="utf-8").replace("export ", ""),
        "<!-- @PRELOADS@ -->": "\n".join(f'<link rel="modulepreload" href="{version}/{name}">' for name in scripts),
    }
    for name in TEMPLATES:
        text = (HERE / name).read_text(encoding="utf-8")
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        (site / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2].removeprefix("site="), sys.argv[3:])
