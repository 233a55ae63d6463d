format: jb-book
root: index
chapters:
  - file: climb/rules
  - file: climb/computer
  - file: climb/practice
  - file: climb/analyse
  - file: house-rules
  - file: referee
  - file: friends
