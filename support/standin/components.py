"""Discord's component trees, and the limits on what a message holds."""

from support.standin.errors import RuleBroken, require

ROW, BUTTON, SELECT, SECTION, TEXT, THUMBNAIL, GALLERY, FILE, CONTAINER = 1, 2, 3, 9, 10, 11, 12, 13, 17
SELECTS = {SELECT, 5, 6, 7, 8}
LINK_STYLE = 5


def walk(components):
    """Every component in reading order, nested ones included."""
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        if "accessory" in component:
            yield component["accessory"]


def pictures(components):
    """The gallery items and thumbnails among `components`; each has `media` and may have `description`."""
    for component in components:
        if component["type"] == GALLERY:
            yield from component["items"]
        elif component["type"] == THUMBNAIL:
            yield component


def check_message(content, embeds, components, files, *, v2):
    if not (content or embeds or components or files):
        raise RuleBroken(50006)
    flat = list(walk(components))
    if v2:
        require(not content and not embeds, "no content or embeds beside Components V2")
        require(len(flat) <= 40, f"{len(flat)} components; at most 40")
        characters = sum(len(component["content"]) for component in flat if component["type"] == TEXT)
        require(characters <= 4000, f"{characters} characters; at most 4000")
    else:
        _check_length("content", content, 2000)
        require(
            all(top["type"] == ROW for top in components), "layout components need the Components V2 flag"
        )
        require(len(components) <= 5, f"{len(components)} rows; at most 5")
    require(len(files) <= 10, f"{len(files)} attachments; at most 10")
    for file in files:
        _check_length("alt text", file.description, 1024)
    for picture in pictures(flat):
        _check_length("alt text", picture.get("description"), 1024)
    _check_unique("custom_id", [part["custom_id"] for part in flat if part.get("custom_id")])
    _check_unique("component id", [part["id"] for part in flat if part.get("id")])
    for component in flat:
        if check := _CHECKS.get(component["type"]):
            check(component)


def check_choices(choices):
    require(len(choices) <= 25, f"{len(choices)} choices; at most 25")
    for choice in choices:
        _check_length("choice name", choice["name"], 100, least=1)
        _check_length("choice value", str(choice["value"]), 100)


def _check_length(name, value, most, *, least=0):
    length = len(value or "")
    if not least <= length <= most:
        raise RuleBroken(50035, f"{name} has length {length}; must be {least} to {most}")


def _check_unique(name, values):
    if len(set(values)) < len(values):
        raise RuleBroken(50035, f"{name} {max(values, key=values.count)!r} is used twice")


def _check_row(row):
    children = row["components"]
    _check_length("row", children, 5, least=1)
    require(
        len(children) == 1 or all(child["type"] == BUTTON for child in children), "a select fills its row"
    )


def _check_button(button):
    _check_length("button label", button.get("label"), 80, least=0 if button.get("emoji") else 1)
    if button["style"] == LINK_STYLE:
        require(not button.get("custom_id"), "a link button has no custom_id")
        _check_length("url", button.get("url"), 512, least=1)
    else:
        _check_length("custom_id", button.get("custom_id"), 100, least=1)


def _check_select(select):
    _check_length("custom_id", select.get("custom_id"), 100, least=1)
    _check_length("placeholder", select.get("placeholder"), 150)
    if select["type"] != SELECT:
        return
    options = select.get("options")
    _check_length("options", options, 25, least=1)
    require(select.get("max_values", 1) <= len(options), "max_values is above the number of options")
    _check_unique("option value", [option["value"] for option in options])
    for option in options:
        _check_length("option label", option["label"], 100, least=1)
        _check_length("option value", option["value"], 100, least=1)
        _check_length("option description", option.get("description"), 100)


_CHECKS = {
    ROW: _check_row,
    BUTTON: _check_button,
    SECTION: lambda section: _check_length("section", section["components"], 3, least=1),
    TEXT: lambda text: _check_length("text", text["content"], 4000, least=1),
    GALLERY: lambda gallery: _check_length("gallery", gallery["items"], 10, least=1),
    CONTAINER: lambda container: _check_length("container", container["components"], 40, least=1),
    **dict.fromkeys(SELECTS, _check_select),
}
