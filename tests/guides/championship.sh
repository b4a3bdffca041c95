# shellcheck shell=bash
# Three players: a right one, one that skips a diagonal, and one that does not compile.
right=handins/ann/BoggleSolver.java
mkdir -p handins/{ann,bo,cy}
sed /println/d "$SOURCE/tests/referee/submissions/BoggleSolver.java" >"$right"
sed 's/step = 0; step < 9/step = 1; step < 9/' "$right" >handins/bo/BoggleSolver.java
sed 's/return words;/return words/' "$right" >handins/cy/BoggleSolver.java
