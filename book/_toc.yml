format: jb-book
root: index
# A caption "Part / Group" is a group of chapters within that part of the menu.
parts:
  - caption: Panjpar / Learn
    chapters:
      - file: panjpar/index
      - file: panjpar/deal
      - file: panjpar/attack
      - file: panjpar/defence
      - file: panjpar/draw
      - file: panjpar/ending
      - file: panjpar/deals
      - file: panjpar/quiz
      - file: panjpar/practice
  - caption: Panjpar / Play
    chapters:
      - file: panjpar/computer
      - file: panjpar/strategy
      - file: panjpar/puzzles
      - file: panjpar/analyse
  - caption: Panjpar / Look up
    chapters:
      - file: panjpar/rules
      - file: panjpar/crib
  - caption: Pan / Learn
    chapters:
      - file: pan/index
      - file: pan/deal
      - file: pan/play
      - file: pan/take
      - file: pan/ending
      - file: pan/deals
      - file: pan/quiz
      - file: pan/practice
  - caption: Pan / Play
    chapters:
      - file: pan/computer
      - file: pan/strategy
      - file: pan/puzzles
      - file: pan/analyse
  - caption: Pan / Look up
    chapters:
      - file: pan/rules
      - file: pan/crib
  - caption: At the table
    chapters:
      - file: friends
      - file: score
      - file: referee
      - file: answers
      - file: house-rules
      - file: your-deal
  - caption: In class
    chapters:
      - file: teachers
      - file: worksheets
  - caption: More
    chapters:
      - file: progress
      - file: offline
      - file: compared
      - file: glossary
      - file: background
      - file: python
