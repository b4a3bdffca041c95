# shellcheck shell=bash
# A class as Canvas exports it: a right solver, a late one that skips a diagonal, and Canvas's gradebook.
right=$SOURCE/tests/referee/submissions/BoggleSolver.java
cp "$right" smithann_1001_5001_BoggleSolver.java
sed 's/step = 0; step < 9/step = 1; step < 9/' "$right" >jonesbo_LATE_1002_5002_BoggleSolver.java
zip -qm submissions.zip ./*.java
cat >gradebook.csv <<END
Student,ID,SIS User ID,SIS Login ID,Section,Lab 4 (77)
    Points Possible,,,,,30
"Jones, Bo",1002,,bo,A,
"Smith, Ann",1001,,ann,A,
END
