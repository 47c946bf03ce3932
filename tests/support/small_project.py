"""Coverage data small enough to check by eye: 5 of 8 lines, 2 of 3 functions, 1 of 2 branches."""

LCOV = """\
SF:src/app.c
FN:1,main
FN:3,usage
FNDA:1,main
FNDA:0,usage
DA:1,1
DA:2,1
DA:3,0
DA:4,0
BRDA:2,0,0,1
BRDA:2,0,1,0
end_of_record
SF:lib/list.c
FN:1,push
FNDA:7,push
DA:1,7
DA:2,7
DA:3,7
DA:4,0
end_of_record
"""
# 6 of 8 lines.
BETTER_LCOV = LCOV.replace("DA:3,0", "DA:3,1")
