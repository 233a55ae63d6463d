title: Panjpar & Pan
author: The pangames contributors
only_build_toc_files: true

execute:
  execute_notebooks: force
  raise_on_error: true
  stderr_output: warn
  timeout: 600

parse:
  # No dollarmath: it would load MathJax from another host.
  myst_enable_extensions: [attrs_block, attrs_inline, colon_fence, deflist]

latex:
  use_jupyterbook_latex: false

html:
  use_multitoc_numbering: false

sphinx:
  config:
    # In place of Jupyter Book's list, most of which adds scripts that the book does not use.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_comments # adds nothing, but Jupyter Book always passes its setting
      - sphinx_external_toc
      - sphinx_design
      - pangames._site
    html_theme: pangames
    html_theme_options: {}
    html_copy_source: false
    html_use_index: false
    html_permalinks_icon: <span></span> # the theme draws it
    pygments_style: github-dark
    myst_heading_anchors: 3
    # The site has no kernel, so a widget is shown as its HTML, and needs no script from Jupyter.
    nb_mime_priority_overrides: [[html, application/vnd.jupyter.widget-view+json, null]]
    nb_ipywidgets_js: {}
    nb_merge_streams: true
    nb_remove_code_source: true
