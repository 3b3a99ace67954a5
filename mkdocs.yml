site_name: kbgen
site_url: !ENV [KBGEN_SITE_URL, null]
docs_dir: site
site_dir: build/site

# Writes the record pages. Zensical ignores hooks: run `kbgen site` before it.
hooks: [generator/kbgen/site/hook.py]

theme:
  name: material
  variant: classic
  custom_dir: site/overrides
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features: [content.code.copy, navigation.tabs, navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

# The theme's search reads ":" and "-" as syntax, and so fails on a pasted error line.
plugins:
  - search: {enabled: false}

markdown_extensions:
  - admonition
  - attr_list
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

extra_css:
  - assets/css/theme.css
  - assets/css/parts.css
  - assets/css/record.css
  - assets/css/finding.css
extra_javascript:
  - {path: assets/js/main.js, type: module}

exclude_docs: |
  /overrides/
# In the nav, every page would list every record, and the site would grow with their square.
not_in_nav: |
  /records/*/index.md
validation:
  links: {anchors: warn}

nav:
  - Diagnose: index.md
  - Records: records/index.md
  - Compatibility: compatibility/index.md
  - Manual:
      - Use it:
          - Tutorial: tutorial.md
          - Install: install.md
          - Diagnose a log: diagnose.md
          - Check before you run: doctor.md
          - Mend an environment: fix.md
          - Known-good sets: known-good.md
          - Search: search.md
          - Look up a name: atlas.md
          - Reproduce: repro.md
          - Run the matrix: matrix.md
          - Bisect: bisect.md
          - Evidence and grades: evidence.md
          - Reduce a program: reduce.md
          - The sandbox: sandbox.md
          - Windows and macOS: systems.md
          - From a Jetson: jetson.md
          - Run on Arm: arm.md
      - Add to it:
          - Add or correct a record: guide.md
          - Contributor's tools: contributing.md
          - The record format: record-format.md
          - The website: website.md
          - Development: development.md
      - Reference:
          - Words: glossary.md
          - Commands: commands.md
          - Record fields: fields.md
          - Python API: api.md
          - Figures: figures.md
