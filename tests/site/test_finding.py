import pytest
from playwright.sync_api import expect

BOTH = pytest.mark.parametrize("site", ["mkdocs", "zensical"], indirect=True)


def listed(page):
    return page.locator("#kb-records > li").evaluate_all("rows => rows.map(row => row.dataset.id)")


@BOTH
def test_the_header_search_by_keyboard(page, site, helpers):
    page.goto("fields/")
    field = page.get_by_role("combobox", name="Search")
    options = page.get_by_role("listbox").get_by_role("option")
    for query, first in [
        ("xavier crash", "XLA inference crashes"),
        ("record format signature", "The record format"),
        (helpers.flags_line, "Unknown flags in XLA_FLAGS"),
    ]:
        field.fill(query)
        expect(options.first).to_contain_text(first)
    field.fill("qq:zz -+ *^~ ((( \\")
    expect(page.locator(".kb-hits")).to_contain_text("Nothing found")
    field.press("Escape")
    expect(page.locator(".kb-hits")).to_be_hidden()
    field.blur()
    page.keyboard.press("/")
    expect(field).to_be_focused()
    helpers.paste(field, f"{helpers.flags_line}\n<script>window.hacked=1</script>\n")
    expect(options.nth(1)).to_contain_text("this log")
    page.keyboard.press("ArrowDown")
    target = options.nth(1).get_attribute("href")
    page.keyboard.press("Enter")
    expect(page).to_have_url(target)


def test_the_index_filters_from_its_address(page):
    for query, ids in [
        ("stage=build", ["nvcc-ice-eigen-tx1"]),
        ("grade=verified", ["sent-in", "shown"]),
        ("board=any&tag=jetson", ["nvcc-ice-eigen-tx1", "xla-crash-jp44"]),
        ("board=TX1&tag=jetson", ["nvcc-ice-eigen-tx1"]),
        ("tensorflow=tf+2,15&tag=xla", ["xla-flags-unknown"]),
        ("words=inversion+edited&grade=reconstructed", ["edited"]),
        ("tag=xla&stage=build", []),
    ]:
        page.goto(f"records/?{query}")
        expect(page.locator("#kb-count")).to_contain_text(f"{len(ids)} of ")
        assert sorted(listed(page)) == ids, query


def test_the_index_says_what_it_left_out_or_could_not_read(page):
    page.goto("records/?jetpack=4.6&board=agx-xavier")
    page.locator("#kb-unchecked summary").click()
    expect(page.locator("#kb-unchecked [data-id=xla-crash-jp44]")).to_be_visible()
    page.get_by_label("Board").select_option("agx-orin")
    expect(page.locator("#kb-hint")).to_have_text("JetPack 4.6 does not run on that board.")
    page.get_by_label("JetPack").fill("abc")
    expect(page.locator("#kb-hint")).to_contain_text('"abc" is not a version')


def test_the_index_keeps_its_filters_in_the_address(page, site):
    page.goto("records/")
    everything = listed(page)
    page.get_by_label("TensorFlow").fill("2.4.1")
    expect(page).to_have_url(f"{site.url}records/?tensorflow=2.4.1")
    expect(page.locator("#kb-records > li").last).to_contain_text("Not specific to this stack")
    assert set(listed(page)[:2]) == {"xla-crash-jp44", "xla-flags-unknown"}
    page.get_by_role("button", name="Clear the filters").click()
    expect(page).to_have_url(f"{site.url}records/")
    assert listed(page) == everything


def test_the_compatibility_tables(page, site):
    page.goto("compatibility/")
    rows = page.locator(".kb-table:not(#table-known-good) tbody tr:visible")
    for query, cells in [
        ("tensorflow 2.1", ["2.1", "10.1"]),
        ("tf 2,16", ["2.16", "12.3"]),
        ("2.10.1", ["2.10", "11.2"]),
        ("tx2 jetpack 3.0", ["3.0", "8.0.64"]),
        ("jetpack 4.6.4", ["4.6.1, 4.6.2, 4.6.3, 4.6.4, 4.6.5, 4.6.6", "3.6"]),
        ("NVIDIA GeForce RTX 3090", ["8.6"]),
        ("rtx3090", ["8.6"]),
    ]:
        page.get_by_label("Only rows with").fill(query)
        assert set(cells) <= set(rows.first.locator("th, td").all_inner_texts()), query
        assert rows.count() <= 3 and rows.locator(".kb-sources a").count() > 0, query
    expect(page).to_have_url(f"{site.url}compatibility/?words=rtx3090")
    page.reload()
    expect(rows).to_have_count(1)
    page.get_by_label("Only rows with").fill("abc")
    expect(page.locator("#kb-count")).to_contain_text("No row has all of that")
