### The words of the page and of the full screen, for a reader of ten.
###
### A sentence has one idea, and one word means one thing: a "trap" is a board that loses for whoever
### has to move, a "spare" is a bundle with no partner, a board with no spare is "balanced", what a
### row or a group of pins is "worth" is its Grundy value, and "help" is a hint, the coach or undo.
###
### These values are there to choose grammar by, and a language may ignore them:
###   $piece   stick, coin, marble or pin
###   $who     you, friend, computer or other; $name is then what that player is called
###   $count   a number, for plurals
### A message whose id begins with "part-" is only used by other messages, so a language may have its own.

## Pieces and lists

part-pieces = { $piece ->
    [coin] { $count ->
        [one] coin
       *[other] coins
    }
    [marble] { $count ->
        [one] marble
       *[other] marbles
    }
    [pin] { $count ->
        [one] pin
       *[other] pins
    }
   *[stick] { $count ->
        [one] stick
       *[other] sticks
    }
}
part-piece = { $piece ->
    [coin] coin
    [marble] marble
    [pin] pin
   *[stick] stick
}
part-many-pieces = { $piece ->
    [coin] coins
    [marble] marbles
    [pin] pins
   *[stick] sticks
}
part-figure = { $figure ->
    [rook] rook
   *[queen] queen
}
part-ending = { $ending ->
    [loses] loses
   *[wins] wins
}
verbatim = { $text }
list-or = { $first } or { $last }
list-and = { $first } and { $last }
list-goes-on = { $first } and so on
range = { $least } to { $most }

## Players. The four levels are a chick, a cat, a fox and an owl, who are never unkind.
## .lost and .won are what each says when it has lost or won.

name-you = You
name-friend = Your friend
name-computer = The computer
name-bot = The bot
name-player = Player { $number }
name-easy = Pip
    .option = Pip (easy)
    .about = Pip the chick is still learning.
    .hello = Pip: “Hello! Let’s play.”
    .lost = Pip: “Wow, well done!”
    .won = Pip: “That was lucky! Shall we play again?”
name-medium = Lulu
    .option = Lulu (medium)
    .about = Lulu the cat often makes mistakes.
    .hello = Lulu: “I’m ready when you are.”
    .lost = Lulu: “Nicely played!”
    .won = Lulu: “Good game! Have another go.”
name-hard = Rex
    .option = Rex (hard)
    .about = Rex the fox makes few mistakes.
    .hello = Rex: “This will be fun.”
    .lost = Rex: “You were too clever for me!”
    .won = Rex: “You made me think! Try again.”
name-expert = Otto
    .option = Otto (expert)
    .about = Otto the owl never makes a mistake.
    .hello = Otto: “Take your time.”
    .lost = Otto: “You found the way!”
    .won = Otto: “There is a secret, and you can learn it too.”

## The games' cards

card-nim = Nim
about-nim = Take from one row. The last stick wins.
card-classic = Classic
about-classic = Nim with rows of 1, 3, 5 and 7 sticks.
card-misere = Misère
about-misere = Like Classic, but the last stick loses.
card-coins = 21 coins
about-coins = Take 1 to 3. The last coin loses.
card-marbles = Marbles
about-marbles = Take half or fewer. The last marble loses.
card-rook = The Rook
about-rook = Slide left or down to the flag.
card-queen = The Queen
about-queen = Like the Rook, but diagonally too.
card-chomp = Chomp
about-chomp = Eat chocolate, but not the poison.
card-fibonacci = Fibonacci Nim
about-fibonacci = If they take 2, you can take up to 4.
card-kayles = Kayles
about-kayles = Take 1 pin, or 2 side by side.
card-has-star = You beat Otto
title-pins = Pins { $code }

## Rules. A game's rule is one or two of the first kind, and then one goal.

rule-any = Take as many { part-many-pieces } as you like.
rule-up-to = Take 1 to { $most } { part-many-pieces }.
# $amounts is such as "1, 3 or 4", and $count the last of them.
rule-one-of = Take { $amounts } { part-pieces }.
rule-named-take = { $kind ->
    [half] Take up to half of the { part-many-pieces }. If only one is left, take it.
    [half-down] Take up to half of the { part-many-pieces }. The last one always stays.
    [half-up] Take up to half of the { part-many-pieces }. Round the half up.
    [powers-of-two] Take 1, 2, 4, 8, 16… { part-many-pieces }: a power of two.
    [fibonacci] Take 1, 2, 3, 5, 8… { part-many-pieces }: a Fibonacci number.
    [squares] Take 1, 4, 9, 16… { part-many-pieces }: a square number.
   *[primes] Take 2, 3, 5, 7, 11… { part-many-pieces }: a prime number.
}
rule-one-row = Use just one row on each turn.
rule-fibonacci = On the first turn, take any number of coins, but not all. After that, take up to double what the other player just took.
rule-kayles = Take 1 pin, or 2 pins that stand side by side.
# A group is pins that stand side by side, with no gap between them.
rule-pins = { $digit ->
    [1] You can take a whole group of { $amounts }.
    [2] You can take { $amounts } from the end of a group, if some pins stay.
    [3] You can take { $amounts } from the end of a group.
    [4] You can take { $amounts } from the middle of a group, if pins stay on both sides.
    [5] You can take { $amounts } from the middle of a group, or as a whole group.
    [6] You can take { $amounts } side by side, if some of the group stay.
   *[7] You can take { $amounts } side by side.
}
rule-chessboard = { $figure ->
    [rook] Slide the rook left ← or down ↓, as far as you like.
   *[queen] Slide the queen left ←, down ↓ or diagonally ↙, as far as you like.
}
rule-chomp = Bite a square. You also eat everything from there to the bottom right corner.
goal-last-piece = Whoever takes the last { part-piece } { part-ending }.
goal-last-move = Whoever makes the last move { part-ending }.
goal-flag = Whoever reaches the flag { part-ending }.
goal-poison = Whoever leaves only the green poison square { part-ending }.
warning-last-piece = The last { part-piece } LOSES
warning-last-move = The last move LOSES
warning-last-bite = The last bite LOSES
warning-flag = Reaching the flag LOSES

## Moves. $form is an order, a question, or what you or $name play or played.

move-take = { $form ->
    [order] Take { $count } { part-pieces }.
    [question] Take { $count } { part-pieces }?
    [you-play] You take { $count } { part-pieces }.
    [you-played] You took { $count } { part-pieces }.
    [plays] { $name } takes { $count } { part-pieces }.
   *[played] { $name } took { $count } { part-pieces }.
}
move-from-row = { $form ->
    [order] Take { $count } from row { $row }.
    [question] Take { $count } from row { $row }?
    [you-play] You take { $count } from row { $row }.
    [you-played] You took { $count } from row { $row }.
    [plays] { $name } takes { $count } from row { $row }.
   *[played] { $name } took { $count } from row { $row }.
}
move-figure = { $form ->
    [order] Slide the { part-figure } to { $square }.
    [question] Slide the { part-figure } to { $square }?
    [you-play] You slide the { part-figure } to { $square }.
    [you-played] You slid the { part-figure } to { $square }.
    [plays] { $name } slides the { part-figure } to { $square }.
   *[played] { $name } slid the { part-figure } to { $square }.
}
part-squares = { $count ->
    [one] 1 square
   *[other] { $count } squares
}
move-bite = { $form ->
    [order] Bite square { $column } of row { $row }.
    [question] Eat { part-squares }?
    [you-play] You eat { part-squares }.
    [you-played] You ate { part-squares }.
    [plays] { $name } eats { part-squares }.
   *[played] { $name } ate { part-squares }.
}

## A turn. The instructions choose by $device, and name the buttons below them.

choose-from-pile = { $device ->
    [touch] Tap the { part-many-pieces } you want. Then tap Take.
    [mouse] Click the { part-many-pieces } you want. Then click Take.
   *[keys] Choose how many with ← and →. Then press Enter.
}
choose-from-rows = { $device ->
    [touch] Tap the sticks you want in one row. Then tap Take.
    [mouse] Click the sticks you want in one row. Then click Take.
   *[keys] Choose a row with ↑ and ↓. Choose how many with ← and →. Then press Enter.
}
choose-pins = { $device ->
    [touch] Tap the pins you want. Then tap Take.
    [mouse] Click the pins you want. Then click Take.
   *[keys] Choose pins with the arrow keys. Then press Enter.
}
choose-square = { $device ->
    [touch] Tap a square with a dot. Then tap Move.
    [mouse] Click a square with a dot. Then click Move.
   *[keys] Choose a square with the arrow keys. Then press Enter.
}
choose-bite = { $device ->
    [touch] Tap a square. Then tap Bite.
    [mouse] Click a square. Then click Bite.
   *[keys] Choose a square with the arrow keys. Then press Enter.
}
take-button = { $count ->
    [0] Take
   *[other] Take { $count }
}
move-button = Move
bite-button = Bite
whose-turn = { $who ->
    [you] Your turn.
   *[other] { $name }’s turn.
}
may-take-up-to = You can take up to { $most }.
not-allowed = Not allowed: { $cause }.
is-thinking = { $name } is thinking…
goes-first = { $name } goes first.
first-or-second = { $who ->
    [you] Do you want to go first or second?
   *[other] { $name } chooses: first or second?
}
first-or-second-matters = Look at the board. One choice can win, if you play well. Which one?
go-first = Go first
go-second = Go second
start = Start
go-on = Go on
hint = Hint
coach = Coach
undo = Undo
menu = Menu
notice-choose-first = First choose your move.
notice-undone = The move is taken back.
notice-nothing-to-undo = You have no move to take back.
notice-other-game-is-kept = Your other game is waiting in the menu.
notice-nearly-full = You have very many unfinished games. Finish some, or the oldest will be lost.
notice-no-new-board = Sorry, no new board could be made.
changed-elsewhere = This went on in another window.

## The end of a game

wins = { $who ->
    [you] You win!
   *[other] { $name } wins!
}
score = { $one }: { $wins } · { $other }: { $other_wins }
could-have-won = { $who ->
    [you] Move { $number } was your last chance to win.
   *[other] Move { $number } was the last chance for { $name } to win.
}
seat-that-wins = { $is_first ->
    [yes] On this board, the player who goes first can always win.
   *[no] On this board, the player who goes second can always win.
}
won-with-help = Can you also win with no hint, coach or undo?
won-a-star = This game’s card now has a star ★.
next-opponent = Next: play { $name }
next-game = Next: a new game
next-lesson-number = Next: the secret (lesson { $number })
play-again = Play again
swap-who-starts = Swap who starts
new-board = New board
map-of-this-game = Find the traps

## Games between friends, by links

send-link = Send the link
send-and-wait = Send the link to your friend. Then open the link that they send back.
send-the-last-move = Send the link, so that your friend sees the end.
notice-own-link = This link is for your friend. Wait for the link that they send back.
notice-old-link = That link was an old one. This is the game now.
notice-new-round = Your friend has started the next game.
notice-your-version-counts = You and your friend played different games. This one counts, so send its link again.
notice-their-version-counts = You and your friend played different games. Your friend’s game counts, and here it is.

## Hints and the coach

hint-says = Hint: { $hint }
no-move-wins = No move is sure to win now. Play on, and hope for a mistake.
hint-win-now = You can win with this move.
hint-traps = Leave { $amounts } { part-pieces }, and you can win. The pattern goes on. Which can you leave now?
hint-equal-rows = Try to make the two rows equal.
hint-bundles = Split each row into bundles of 8, 4, 2 and 1. Look for the biggest bundle with no partner.
hint-singles = Try to leave only rows of 1 stick. Leave 1, 3 or 5 of those rows: an odd number.
hint-values = In this game, the rows are worth { $values }. { $near_end ->
    [yes] Leave an odd number of rows that are worth 1, and the rest worth 0.
   *[no] Try to balance those numbers.
}
hint-groups = The groups of pins are worth { $values }. Try to balance those numbers.
hint-row = Take from row { $row }.
hint-row-by-method = Forget row { $row }. Find partners again in the other rows, and add up their spares. Leave that many in row { $row }.
hint-fibonacci = { $pile } is { $sum }. Those are Fibonacci numbers. Try taking the last number in that sum.
hint-from-the-flag = Start near the flag. Find squares where you would hate to have your turn. Move to one of those.
hint-work-back = Think about the end of the game. Which small boards would you hate to get? Try to leave one of those.
coach-now = Now: { $state }
coach-after-move = { $is_good ->
    [yes] A good move. After it, { $state }
   *[no] A losing move. After it, { $state }
}
coach-see-lesson = { $line } See lesson { $number }.
coach-leave = Coach: leave { $count } { part-pieces }.
coach-move-wins = Coach: good move! With it you can win.
coach-move-loses = Coach: after this move, the other player can win.
coach-choose-a-move = Coach: choose a move, and I will say if it is good.
# These follow "Now:" or "After it,", and end the explanation of a mistake.
spares = { $count ->
    [0] the board is balanced, with no spare.
    [one] there is a spare bundle of { $sizes }.
   *[other] there are spare bundles of { $sizes }.
}
state-over = the game is over.
state-one-long-row = only one row has more than 1 stick.
state-singles = { $count ->
    [one] there is just 1 row of 1 stick.
   *[other] there are { $count } rows of 1 stick.
} { $is_odd ->
    [yes] That is an odd number.
   *[no] That is an even number.
}
state-groups = the groups are worth { $values }. { $is_balanced ->
    [yes] That is balanced.
   *[no] That is not balanced.
}
state-near-end = { $is_lost ->
    [yes] the player to move loses.
   *[no] the player to move can win.
}
use-the-table = The table shows what each row is worth. { $ending ->
    [loses] Balance those numbers, until the end is near. See lessons 6 and 7.
   *[wins] Balance those numbers, as in lesson 7.
}
table-size = Size
table-value = Worth

## Why a move loses, and why nothing helps after the answer to it

# $told is such as "You took 2 coins."
that-move-loses = { $told } That move loses.
see-why = Show me why
try-again = Try again
wrong-last-move = That was the last move, and in this game the last move loses.
wrong-gives-last-move = Now the other player can make the last move.
wrong-gives-last-piece = Now the other player can take the last { part-piece }.
wrong-pile = You left { $left }. Now the other player can leave you { $count } { part-pieces }, and from there you cannot win.
wrong-unequal-rows = You left rows of { $one } and { $other }. Now the other player can make them equal, and then copy you.
wrong-spares = Now { $spares } So the other player can leave you a trap: a board with no spare.
wrong-even-singles = You left { $count } rows of 1 stick. You take turns, so the last one will be yours.
wrong-one-long-row = You left just one long row. Now the other player can leave you an odd number of rows of 1 stick.
wrong-values = The rows are now worth { $values }. The other player can win from there.
wrong-groups = The groups are now worth { $values }. The other player can balance those numbers.
wrong-has-an-answer = The other player has a move that leaves you no way to win.
lost-game-over = That is the last move, so you lose.
lost-pile = That leaves you { $count } { part-pieces }. Whatever you take, you lose.
lost-equal-rows = That will leave you equal rows. Then the other player copies your moves, and wins.
lost-balanced = That leaves you a balanced board. Whatever you take, you lose.
lost-odd-singles = That leaves you an odd number of rows of 1 stick. The last one will be yours.
lost-whatever-you-do = Whatever you do now, you lose.

## The review

review = See my moves
review-score = Move { $number } of { $moves } · Mistakes: { $mistakes }
review-lost-from-the-start = { $fact } { $chose_a_seat ->
    [yes] So your mistake was your choice of first or second.
   *[no] So you started on the losing side.
}
review-good-move = A good move: it keeps the win.
review-missed-win = This move misses a chance to win.
review-no-move-wins = No move was sure to win here.
review-game-stops = The game stops here.
next-move = Next move
move-before = Move before
next-mistake = Next mistake
to-the-end = To the end
close-review = Done
retry-is-right = Right! With your new move you can win.
retry-won = That is how you could have won.
retry-lesson = Lesson { $number }, “{ $title }”, shows how to win here.
lesson-number = Lesson { $number }

## Maps

map-title = Find the traps: { $game }
map-score = Marked: { $count }
map-says = { $boxes } Imagine that it is your turn there. If Otto will always beat you, that box is a trap.
map-of-piles = Each box is a pile of { part-many-pieces }.
map-of-two-rows = Each box is a game with two rows of sticks. Box 3,1 has 3 sticks in one row and 1 stick in the other.
map-of-bars = Each box is a bar of chocolate. Box 3,1 has 3 squares on top and 1 square below.
map-of-squares = Each box is a square for the { part-figure }.
map-mark-the-traps = Mark all the traps.
map-first-box = At { $board } there is no move left. { $is_trap ->
    [yes] You have already lost, so mark it. Then try the next box.
   *[no] You have already won, so do not mark it. Try the next box.
}
choose-marks = { $device ->
    [touch] Tap a box to mark it. Tap it again to take the mark away.
    [mouse] Click a box to mark it. Click it again to take the mark away.
   *[keys] Choose a box with the arrow keys. Press Enter to mark it.
}
mark-box = { $is_marked ->
    [yes] Unmark
   *[no] Mark
}
test-my-marks = Test my marks
finish-the-game = Finish the test game
back-to-the-map = Back to the boxes
map-game-is-waiting = Your test game is not finished. Finish it before the next test.
test-wrong-mark = Is { $board } really a trap? This time Otto goes first. If it is a trap, he is stuck in it, and you can win.
test-missing-you-start = Your marks are right, but there are more traps. You can win this game by leaving Otto one of them.
test-missing-watch = There are still more traps. This time Otto starts. Watch his first move, and play to the end.
test-of-earlier-marks = You have changed your marks. Finish this game, and then you can test them.
test-has-no-move = There is no move here, so the game is over at once.
found-no-trap = Otto started on { $board } and won. So is it a trap?
found-your-way = You won by moving from { $board } to { $left }. Otto could not win from there.
found-computers-way = Otto won by moving from { $board } to { $left }. You could not win from there.
found-no-way = You started on { $board }, and no move could win.
found-nothing-yet = There was a way to win from { $board }. Test again to see one.
map-is-right = All your marks are right!
map-say-the-pattern = You found every trap. Can you see a pattern?
larger-map = More boxes
new-rule-up-to = New rule: take 1 to { $most }
new-rule-ending = New rule: last move { part-ending }
start-again = Start again
map-really-clear = This takes all your marks away. Choose Start again once more if you are sure.

## Puzzles

puzzle = Puzzle
puzzles = Puzzles
puzzle-win-it = You can beat Otto here. Find out how.
run-win-it = You can beat Otto here. How many puzzles can you win with no mistake?
run-with-help = You had help, so this puzzle is for practice.
run-has-ended = Puzzles won before this mistake: { $length }. Finish this one for practice.
run-score = Won: { $length } · Record: { $best }
next-puzzle = Next puzzle
daily = Daily puzzle
daily-title = Nim puzzle { $date }
daily-is-for-everyone = Everyone gets this puzzle today. Beat Otto!
daily-still-counts = You started this puzzle on its day, so it counts.
daily-does-not-count = This puzzle is from another day, so it is for practice.
daily-result = { $had_help ->
    [yes] Won with help.
   *[no] Won with no help.
} Mistakes: { $mistakes }.
streak = Days without a gap: { $days }
todays-puzzle = Today’s puzzle
share-the-result = Share my result
day-before = Day before
day-after = Day after

## Lessons. Otto is the opponent in all of them.

lesson-title = Lesson { $number }: { $title }
lesson-step = Step { $step } of { $steps }
lesson-test-score = Test: { $wins } of { $needed } won
lesson-how-to-pass = { $count ->
    [one] To pass, win this game with no mistake.
   *[other] To pass, win { $count } games with no mistake.
} Do not use Hint or Coach.
lesson-practice = This game is now for practice. A new one comes after it.
lesson-board-counts = { $counts ->
    [yes] That game counts!
   *[no] That game was for practice. Now try one with no mistake, no Hint and no Coach.
}
lesson-passed = You passed lesson { $number }!
lesson-now-a-game = Now a real game
lesson-to-the-games = To the games
answer-is-right = Yes, { $answer } is right.
answer-is-wrong = Not { $answer }.
next = Next
skip = Skip
step-back = Previous step
lesson-before = Previous lesson
next-lesson = Next lesson

lesson-pile = One pile
    .test = Now on your own. Count up in fours to find the traps. On each turn, leave Otto a trap.
pile-take-all = You and Otto take turns. You go first. There are only 3 coins, so take them all.
pile-of-four = Now there are 4 coins, and Otto goes first. He cannot take all 4. Whatever he takes, you take the rest.
pile-leave-four = If it is your turn with 4 coins left, you lose. We call 4 a trap. Leave 4 coins for Otto, and then win.
pile-leave-eight = Leave 8 coins for Otto. That is a trap too: whatever he takes, you can then leave 4. The traps go up in fours: 4, 8, 12, 16…

lesson-rows = Two rows
    .test = Now on your own. On each turn, leave Otto a trap.
rows-copy = Here are two equal rows, and Otto goes first. If he takes 2 from one row, take 2 from the other. Copy every move.
rows-make-equal = So two equal rows are a trap. Make these rows equal. Then copy every move.

lesson-bundles = Bundles
    .test = Think of each row in bundles of 4, 2 and 1. Find the row that has all the spares, and take them. When only two rows are left, make them equal.
bundles-tie = We tie sticks into bundles of 4, 2 and 1, with the biggest first. The top row has 7 sticks: 4+2+1. Now think of a new row, with 5 sticks.
    .ask = 5 sticks make a bundle of 4 and a bundle of how many?
    .because = Tie up 4 of the 5 sticks, and 1 is left.
bundles-partners = Row 1 has a bundle of 1. Row 3 has one too. They are partners, and get a ✓. A bundle with no partner is a spare, and gets a question mark.
    .ask = How big is the spare here?
    .because = There are two 1s and two 2s, but only one 4.
bundles-three-alike = Partners come in twos. If three bundles are the same size, two are partners and one is a spare. You may choose which.
    .ask = How big is the spare here?
    .because = There are three 2s, so one 2 has no partner.
bundles-balanced = This board has no spare, so we call it balanced. Otto goes first. If he leaves three rows, take the spares. If he leaves two rows, make them equal.
bundles-take-spare = A balanced board is a trap. Take the spare, and leave Otto a balanced board. When only two rows are left, make them equal.

lesson-method = Finding the move
    .test =
        1. Find the biggest spare. Hide its row with your hand.
        2. Find partners again in the other rows. Add up their spares.
        3. Leave that many sticks in the hidden row.
method-biggest = Here the spares are in two rows, so you cannot just take them. There is a trick for that. First, find the biggest spare.
    .ask = Which row has the biggest spare?
    .because = The biggest spare is the 4, in row 3.
method-cover = Next, we hide row 3. Find partners again in the other rows. Row 1 has lost its partner. Then add up the spares.
    .ask = What do the spares add up to?
    .because = The spares are now 1 and 2, and 1+2=3.
method-leave = With row 3 hidden, the spares added up to 3. So leave 3 sticks in row 3: take 2 from it. Then go on and win.
method-again = Now try it with no bundles drawn. Row 1 is 2+1. Row 2 is 4+2. Row 3 is 2.
    .ask = Which row has the biggest spare?
    .because = There is only one 4, and it is in row 2.
method-again-cover = We hide row 2. Row 1 is 2+1. Row 3 is 2. Find the partners in those two rows, and add up the spares.
    .ask = How many sticks should you leave in row 2?
    .because = The two 2s are partners. Only the 1 is a spare.
method-again-leave = So leave 1 stick in row 2: take 5. Use the trick on every turn. If the spares add up to 0, take the whole hidden row.

lesson-larger = Bigger boards
    .test = { lesson-method.test }
larger-eights = Big rows also have a bundle of 8. So 9 is 8+1. Two bundles of the same size are partners. Win by leaving no spare. Lessons 3 and 4 show how.
larger-table = The table’s top line shows the sizes of the bundles. Below it, 1 means that the row has that bundle, and 0 means that it does not. This is called binary.
    .ask = The bottom line has a 1 under the spare. Which size is above it?
    .because = Only one row has a bundle of 2, so that is the spare. The total of the spares is called the nim-sum.

lesson-misere = The last stick loses
    .test = Balance the board as before. When only one row has 2 sticks or more, leave 1 or 3 rows of 1 stick.
misere-singles = New rule: whoever takes the last stick loses. Here are 3 rows of 1 stick, and Otto goes first. See who gets the last one.
misere-one-long-row = So 3 rows of 1 stick are a trap. So are 1 or 5 such rows. Leave just 1 stick in the long row, and Otto is in the trap.
misere-whole-game = A long row has 2 sticks or more. Balance the board as before, until just one long row is left. Then leave 1 or 3 rows of 1 stick.

lesson-pins = Pins
    .test = The table shows what each group is worth. Try out moves in your head, and splits too. Choose one that leaves those numbers balanced.
pins-split = A pin that you take leaves a gap. So a move can split the pins into two groups. Take the middle pin, and see who wins.
pins-two = Pins can act like a row of sticks. 1 pin acts like 1 stick, so we say that it is worth 1. From these 2 pins, you can leave 1 or 0.
    .ask = Think of a row of sticks where a move leaves only 1 or 0. How many sticks does it start with?
    .because = With 2 sticks, a move leaves 1 or 0. So 2 pins are worth 2.
pins-together = Two groups are like two rows of sticks. Partners cancel out, so 1 and 1 together are worth 0. Only the spares count.
    .ask = Add up the spares. What are 1 pin and 2 pins worth together?
    .because = The 1 and the 2 are both spares, and 1+2=3.
pins-three =
    With 3 pins, a move can leave:
    ●● worth 2
    ● worth 1
    ● _ ● worth 0
    The pins are worth the smallest number that is not in this list.
    .ask = What are 3 pins worth?
    .because = The list has 0, 1 and 2, but no 3. So 3 pins are worth 3.
pins-four =
    With 4 pins, a move can leave:
    ●●● or ● _ ●● worth 3
    ●● worth 2
    ● _ _ ● worth 0
    The pins are worth the smallest number that is not in this list.
    .ask = What are 4 pins worth?
    .because = The list has 0, but no 1. So 4 pins are worth only 1.
pins-balanced = 4 pins are worth 1, and so is 1 pin. Equal numbers are partners, so this board is balanced. Otto goes first. Balance it again after each move.
pins-table = The table shows what each group is worth. Row 2 is worth 2, so make row 1 worth 2 too. Take its second and third pins. That leaves 1 and 3. The 3 is 2+1, and the 1s cancel out.

## The menu

first-step = Play your first game
next-step = Your next step
next-step-game = { $is_pile ->
    [yes] { $board } coins. Beat { $name }!
   *[no] Rows of { $board }. Beat { $name }!
}
continue = Continue
continue-help = Go on with this game.
back-to-the-score = Back to your score
game-against = { $who ->
    [friend] { $title }, against your friend
    [computer] { $title }, against the computer
   *[other] { $title }, against { $name }
}
game-of-two = { $title }, for two players
game-state = Left: { $board } · Moves: { $moves }
game-score = { $wins } – { $other_wins }
learn = Learn
learn-status = { $ticks } of { $lessons } passed
learn-help = Short lessons that show you how to win.
puzzles-status = Record: { $best }
puzzles-help = They get harder each time you win.
daily-help = { $is_won ->
    [yes] You have won today’s puzzle.
   *[no] One puzzle a day, the same for everyone.
}
explore = Find the traps
explore-help = On which boards does going first lose?
custom = Custom game
custom-help = Choose the board, the rules and who starts.
language = Language

## The form of settings. .other is the option that brings up a box, and .typed that box's label.

start-this-game = Start this game
field-game = Game
    .other = Another game of pins…
    .typed = Its code
    .example = An octal code, such as 0.07 or 0.137.
field-board = Board
    .other = My own numbers…
    .typed = Numbers
    .example = One number for each row, such as 3,4,5.
board-random = Surprise me
board-random-pile = Surprise me, with one pile
field-take = Take
    .other = My own numbers…
    .typed = Numbers
    .example = Such as 1 to 6, or 2,3,5.
take-option = { $kind ->
    [half] Up to half
    [squares] 1, 4, 9… (squares)
    [primes] 2, 3, 5, 7… (primes)
    [powers-of-two] 1, 2, 4, 8… (doubles)
    [fibonacci] 1, 2, 3, 5, 8… (Fibonacci)
   *[any] As many as you like
}
field-ending = Making the last move
ending-option = { $ending ->
    [loses] Loses
   *[wins] Wins
}
field-opponent = Play against
opponent-help = { $about } Games you won on your own: { $wins }.
opponent-person = Someone next to me
opponent-person-help = Take turns on this device.
opponent-friend = A friend, by link
opponent-friend-help = After each move, you send your friend a link.
field-first = Who starts
starter-you = Me
starter-opponent = The other player
starter-toss = Toss a coin
starter-choose = I see the board, then choose
field-help = Help
field-help-help = With help on, there are Hint and Coach.
help-on = On
help-off = Off
field-your-name = Your name
field-their-name = Their name

## What can be shared

share-start = The starting board
share-so-far = The game so far
share-move = This game, for your friend
share-puzzle = This puzzle
share-result = My result
share-map = This map, without my marks
share-lesson = This lesson

## Keys. $key is a letter, a digit, or a browser's name for a key.

key-name = { $key ->
    [Enter] Enter
    [Escape] Esc
   *[other] { $key }
}
keys = Keyboard
keys-up-down = ↑ ↓, PgUp, PgDn
keys-left-right = ← →, Home, End
keys-digits = 0 to 9
keys-row = Row
keys-column = Column
keys-how-many = How many
keys-pins = Pins

## For a screen reader

spoken-pile = { $count } { part-pieces }.
spoken-row = Row { $number }: { $count } { part-pieces }.
spoken-groups = Groups: { $sizes }.
spoken-chosen = Chosen: { $count }.
spoken-covered = Hidden.
spoken-bundle = A bundle of { $size }.
spoken-bundle-with-partner = A bundle of { $size }, with a partner.
spoken-spare = A spare of { $size }.
spoken-group-value = The group of { $size } is worth { $value }.
spoken-figure = { $square }, the { part-figure }
spoken-flag = { $square }, the flag
spoken-chocolate = { $state ->
    [poison] row { $row }, square { $column }, poison
    [gone] row { $row }, square { $column }, eaten
   *[plain] row { $row }, square { $column }
}
spoken-marked = { $board }, marked as a trap
spoken-no-board = no board

## Causes. Each is a clause without a full stop, which follows "Sorry," or a colon.
## Words such as misere and max-take are names in a link, and stay as they are.

sorry = Sorry, { $cause }.
system-says = the system reports “{ $report }”
take-at-least-one = a move takes at least 1
take-too-many = you can take at most { $most } now
take-not-allowed = the rule does not let you take { $take } there
too-few-left = you cannot take { $take } when there are { $left }
no-such-row = there is no row { $row }
pins-must-touch = the pins must stand side by side
cannot-move-there = the { part-figure } cannot go there
square-is-poison = that square is poison
square-is-gone = that square has been eaten
game-is-over = the game is over
game-too-long = the game is too long, and past the limit of its moves
illegal-move = move { $number } is illegal: { $cause }
no-move-leaves = no move from { $from } leaves { $to }
no-move-possible = no move is possible on { $board }, so there is no game
no-random-board = no random board suits these rules, so give a board
out-of-reach = this board is out of reach, since it would take too long to solve
too-many-moves = the board has too many moves to play: they are past the limit of { $most } rows in all
too-many-rows = the board is past the limit of { $most } rows
row-too-long = the board is past this screen’s limit of { $most } in a row
too-many-pins = the board is past the limit of { $most } pins in all
grid-too-large = the board is past the limit of { $most } by { $most }
map-too-large = the map is past the limit of { $most } in a row
map-has-too-many-rows = a map has one pile or two rows
needs-two-numbers = this game’s board is two numbers, such as 5,3
needs-one-number = this game’s board is one number, such as 13
not-a-bar = a bar of chocolate has its longest row first, such as 5,5,3
cannot-be-drawn = this game cannot be drawn, though nim-game play can play it
no-such-game = there is no such game; the games are those on the menu’s cards, such as queen, and codes such as 0.07
no-such-lesson = there is no lesson { $number }: they go from 1 to { $lessons }
no-such-language = { $typed } is not one of our languages: { $codes }
only-nim-has-a-take = only Nim goes with max-take or takes
no-bots-here = a bot can play only in a terminal
links-need-the-page = a game by links is played on the web page
screen-is-gone = that screen is no longer stored here
text-too-long = that is past the limit of { $most } characters
name-too-long = a name is past the limit of { $most } characters
needs-two-names = give two names with a comma between them, such as Ada,Bo
needs-two-players = name two players with a comma between them, such as random,smart
not-a-number = { $typed } is not a whole number such as 7
number-too-large = { $typed } is too large
no-number-given = a number is missing
too-many-numbers = there are too many numbers
not-a-list = write whole numbers with commas between them, such as 3,4,5
not-a-take = { $typed } does not say what a move can take; try 3, half or 1,3,4
not-a-move = { $typed } is not a row and a take, such as 2:3
not-a-board-left = { $typed } is not the board that a move leaves, such as 3-4
not-a-date = { $typed } is no date such as 2026-12-25
not-a-player = { $typed } is not a player: those are human, easy, medium, hard, expert, random, ordinary, smart, smart:PERCENT and bot
not-a-starter = { $typed } is neither C (computer), U (user), toss nor choose
link-cannot-be-opened = that link cannot be opened: { $cause }. Ask for a new link
link-has-twice = it has { $name } twice
link-takes-no-value = { $name } takes no value
link-bad-value = in { $name }, { $cause }
link-names-clash = { $name } does not go with { $other }
link-misspelt-name = { $typed } is no name in a link, but “{ $name }” is
link-unknown-name = { $typed } is no name in a link, as board, game and lesson are
link-needs-a-board = it needs a board, such as board=3,4,5
link-is-cut = part of the link is missing or changed
file-cannot-be-opened = that file cannot be opened: { $cause }
not-a-record = it is not a saved game
record-cut-short = its end is missing
record-bad-move = move { $number } is not allowed
record-needs-board-left = it needs the board that it leaves, such as "to": [3, 4]
record-is-newer = unknown record version { $version }: this release reads versions 1 and 2
record-too-large = the record is past the limit of { $most } bytes
record-extras-too-large = the record is past the limit of { $most } bytes besides its moves
progress-is-damaged = it is damaged
progress-is-newer = a newer release wrote it, in version { $version }
progress-too-large = it is past the limit of { $most } bytes

## The full screen of a terminal. Keep these short: it may have only 60 columns.

terminal-too-small = The window is too small: Nim needs { $size }. Make it bigger, or press q.
terminal-seed = seed { $seed }
terminal-more = more { $arrows }
terminal-row = Row { $number }
terminal-rows-shown = rows { $first }-{ $last } of { $rows }
terminal-pile = { $count } { part-pieces }
terminal-moves = Moves
terminal-too-wide = The columns are too wide for this panel.
terminal-choose = Choose
terminal-play = Play
terminal-line = Line
terminal-change = Change
terminal-quit = Quit
terminal-type = Type
terminal-one-of = one of
terminal-go-back = Go back
terminal-mouse = Mouse
terminal-mouse-effect = Click to choose, then click a key below
terminal-control = Ctrl-{ $letter }
terminal-redraw = Draw the screen again
terminal-suspend = Suspend
terminal-close-keys = any key closes this list
terminal-game-not-saved = Warning: the game is not saved: { $cause }.
terminal-progress-not-kept = Warning: progress is not kept, and { $file } is left alone: { $cause }.
terminal-no-home = Warning: progress is not kept, since there is no home folder.
terminal-start-afresh-help = Ctrl-N keeps a copy and starts afresh.
terminal-started-afresh = Progress is kept again. The damaged file is now { $file }.
start-afresh = Start afresh
binary-title = Bundles in binary
binary-row = Row
binary-spares = Spare

## The page

page-needs-a-browser = Nim needs JavaScript and a recent browser: Safari 16.4, Firefox 110 or Chrome 108. A preview of the file is not enough.
page-title = { $title } · Nim
page-failure = Sorry, something has gone wrong ({ $report }).
reload = Reload
close = Close
hide-notice = Hide this notice
the-board = The board
pile-count = { $count } left
spoken-pin = Pin { $place }
latest-moves = The latest moves
take-fewer = Take fewer
take-more = Take more
wait = Wait…
all-keys-help = Press ? to see all the keys.
keys-menu-move = Tab, ↑ ↓
keys-menu-move-effect = Go to the next choice
keys-menu-open-effect = Open it
keys-menu-back-effect = Go back
games = Games
older-games = Other unfinished games
lessons = Lessons
choose-a-lesson = Choose a lesson
lesson-tab = Lesson { $number }: { $title }{ $is_passed ->
    [yes] , passed
   *[no] {""}
}
open-record = Open a saved game
save-record = Save this game as a file
download-in-frame = If no file was saved, the page around this one does not allow it. Share the link instead.
share = Share
share-what = What to share
share-names = Include the players’ names
share-link = The link
share-not-hosted = This page is not on a website, so its links will work for nobody else.
send = Send
copy = Copy
sent = Sent.
not-sent = Nothing was sent.
cannot-send = The browser would not send it. Copy it instead.
copied = Copied.
cannot-copy = The browser would not copy it. It is selected, so you can copy it yourself.
print = Print
print-map = Print this map
print-blank = Blank
print-marked = With my marks
print-in-frame = If nothing prints, the page around this one does not allow it. Open the link in a tab of its own.
worksheet-name = Name:
worksheet-task = Draw a ring in every box that is a trap.
storage-unreadable = Nothing will be kept. The stored progress cannot be read: { $cause }.
storage-refused = Nothing will be kept. The progress cannot be stored: { $cause }.
storage-full = Nothing will be kept. This browser’s storage is blocked or full.
storage-started-afresh = Progress is kept again. The damaged text is in this browser’s storage, as { $key }.

## A task, as a pupil sees it

task = Task
task-step = { $number }. { $title }
step-on-board = { $title }, on { $board }
task-step-title = { $number } of { $steps } · { $title }
task-start = Start
task-go-on = Go on
task-start-help = Step { $number } is next.{ $no_help ->
    [yes] {" "}This task has no hints and no coach.
   *[no] {""}
}
task-next-step = Next step
task-finish = Finish
task-leave = Leave
step-is-done = ✓ Done
step-is-begun = Started
no-name = no name
task-earlier-work = Earlier work: { $name }
task-earlier-work-help = Is this yours? Then you can go on with it.
task-line-help = A task with work in it ({ $name }).
task-keeps-help-off = This task is still open, so there is no help. Open it, and hand it in or leave it.
hand-in = Hand in
hand-in-help = { $is_handed_in ->
    [yes] If you do more, you can hand in again.
   *[no] First do as many steps as you can. Then type your name and hand in.
}
hand-in-needs-name = First type your name, so that your teacher knows whose work this is.
share-hand-in = Your teacher does not have your work yet. Send this link, or show its QR code.
save-hand-in = Save as a file

## Setting a task. These words are for a teacher.

back = Back
teachers = For teachers
teachers-help = Set a task by one link, and see the class’s work.
teachers-intro = Give the class a task’s link. Each pupil does it and hands a link back. Put those links into the class table. There are no accounts, and nothing is sent to a server.
ready-help = A ready task for ages { $ages }, with a plan to print.
draft-own = My own task
draft-own-help = Put together any games, maps, lessons and puzzles.
draft-title = Title
draft-title-help = { $is_ready ->
    [yes] Leave it empty to keep the title above. Each title gets a class table of its own.
   *[no] Such as “Week 3, class 7B”. Each title gets a class table of its own.
}
draft-add-step = Add a step
draft-add-step-help = Open any game, map, lesson or puzzle, and add it from there.
draft-picking = Back to my task
draft-picking-help = To add a step, open a game, map, lesson or puzzle below. Then choose “Add to my task”. “{ custom }” sets the size and the rules.
add-to-task = Add to my task
step-earlier = Move step { $number } up
step-later = Move step { $number } down
step-remove = Remove step { $number }
draft-try = Try it as a pupil
draft-try-help = See just what the class will see.
draft-give = Give it to the class
draft-print-plan = Print the plan
draft-print-plan-help = One page: the aim, timings, questions and answers.
draft-reset = Undo my changes
share-task = The task’s link. Show its QR code, or send it.
qr-code = QR code
qr-too-long = This link is too long for a QR code. Send or copy it instead.
title-too-long = a title is past the limit of { $most } characters
task-has-no-step = the task has no step
task-too-long = a task is past the limit of { $most } steps
bad-step = in step { $number }, { $cause }
not-a-step = a step must be a game, a map, a lesson or a puzzle
help-is-off = help is off for now

## The ready tasks and their plans. $traps lists the traps of the task's last map.

plan-title = { $title } (ages { $ages })
plan-aim = Aim
plan-before = Setting it and collecting it
plan-how-to-start =
    Choose “Give it to the class”, and show the QR code or send the link.
    At the end, each pupil types a name, chooses “Hand in” and sends you the link that appears.
    Paste the links into the class table. It shows the commonest mistake, ready to play through.
plan-timings = Timings
plan-questions = Questions to ask
plan-answers = Answers
ready-pile = One pile of coins
    .ages = 7 to 10
    .aim = Pupils work backwards from the end of a game. They find that leaving a multiple of 3 always wins, and say why.
    .timings =
        5 min: Play the class with 7 real coins. Take 1 or 2, and the last coin wins.
        10 min: Steps 1 and 2. Pupils play, and note the piles that they hate to get.
        10 min: Step 3. Pupils mark the traps and test their marks.
        10 min: Steps 4 and 5. Pupils choose to go first or second, and beat Otto.
        5 min: Collect the work, and play through the commonest mistake.
    .questions =
        1. There are 3 coins and it is your turn. What can happen?
        2. Why is 6 a trap as well?
        3. What do all the traps have in common?
        4. With 100 coins, would you go first or second?
    .answers =
        1. You lose: take 1 and the other player takes 2; take 2 and they take 1.
        2. Whatever you take, the other player can leave you 3.
        3. They are multiples of 3. The map’s traps: { $traps }
        4. First. Take 1, and leave 99.
        Step 4: go first, and take 1. Step 5: go second.
ready-queen = The Queen
    .ages = 11 to 14
    .aim = Pupils find the losing squares by working back from the flag. They describe the pattern in coordinates, and use it to predict.
    .timings =
        5 min: Play the class once on the projector.
        5 min: Step 1. Pupils play, and note the squares that they hate to get.
        15 min: Steps 2 and 3. Pupils map the traps, then use the map against Otto.
        15 min: Steps 4 and 5. Pupils predict the next traps before they test them.
        10 min: Collect the work, and play through the commonest mistake.
    .questions =
        1. From which squares can you reach the flag in one move?
        2. Why is 2,1 a trap?
        3. Can two traps be in one row, column or diagonal?
        4. Subtract each trap’s two numbers. What do you notice?
    .answers =
        1. Those in its row, in its column and on its diagonal.
        2. Every move from it lands on one of those squares.
        3. No. You could move from one to the other, and win.
        4. The differences are 0, 1, 2, 3… Each new trap starts with the smallest number not yet used.
        The traps: { $traps }
        Step 3: go first, and move to 4,7 or 5,3. Step 5: go second.
ready-nim = Nim’s method
    .ages = 14 and up
    .aim = Pupils go from copying in two rows to a method for any board. They write rows as sums of powers of two, and explain why balancing wins.
    .timings =
        5 min: Challenge the class on rows of 3, 5 and 7.
        10 min: Step 1. Pupils map the traps for two rows.
        20 min: Steps 2 and 3. Two lessons teach bundles and the method.
        10 min: Steps 4 and 5. Pupils choose to go first or second, and beat Otto.
        10 min: Collect the work, discuss the proof, and play through the commonest mistake.
    .questions =
        1. Why are two equal rows a trap?
        2. Why does every move spoil a balanced board?
        3. Why can you always balance a board that is not balanced?
        4. What have bundles to do with binary?
    .answers =
        1. The second player copies each move, and so makes the last one. The map’s traps: { $traps }
        2. A move changes one row only, so some size of bundle gains or loses exactly one.
        3. Break the biggest spare. All smaller bundles together are less than it, so the row gets shorter.
        4. A row’s bundles are the 1s of its size in binary.
        Step 4: go first, and take 1 from any row. Step 5: go second.

## The class table

class = Class table
class-help = Open the links that pupils hand in, and see how each did.
class-paste = Paste the pupils’ links here. A whole chat or a column of a spreadsheet is fine. You can also drop files here.
class-open-files = Open files
class-empty = No work has been handed in yet.
class-choose-task = Task
class-task = { $title } · Pupils: { $count }
class-name = Name
class-namesake = { $name } ({ $number })
class-later = Latest of { $count } hand-ins.
class-has-left = Went on after leaving or handing in, so could get help.
class-csv = Download as CSV
class-remove-pupil = Remove { $name }
class-really-remove-pupil = Remove the work of { $name } from this table?
class-remove-table = Remove this table
class-really-remove-table = Remove this whole table from this device?
class-not-kept = This browser’s storage is blocked or full. The earlier work is kept, but this change is not. Download the table, or remove an old one.
class-unreadable = The stored class table cannot be read, and is left alone: { $cause }.
commonest-mistake = The commonest mistake
class-mistake = { $count ->
    [one] 1 pupil
   *[other] { $count } pupils
}, in step { $step }. { $what }
mistake-move = On { $board } they could have won, but chose: { $order }
mistake-seat = They chose wrongly between going first and second.
mistake-mark = They marked { $board } as a trap, but whoever starts there can win.
class-play-through = Play it through
hand-ins-new = New pupils: { $count }.
hand-ins-later = Later work that replaces earlier work: { $count }.
hand-ins-known = Already here, or older than what is here: { $count }.
hand-ins-none = There is no hand-in in that. A hand-in is a link with “#handin=” in it.
hand-in-is-cut = The link from { $name } is cut short or changed. Ask for it again.
hand-in-is-unreadable = Link number { $number } is cut short or changed, and has lost its name.
hand-in-is-newer = Link number { $number } comes from a newer version of this page.
file-too-large = { $name } is past the limit of { $most } bytes.
standing-not-begun = Not started
standing-begun = Not finished
standing-lost = Lost
standing-won = Won
standing-passed = Passed
standing-map-right = Map right
standing-run = Puzzles in a row: { $count }
standing-impossible = These moves cannot have been played
work-is-impossible = these moves cannot have been played
count-tries = Tries: { $count }
count-mistakes = Mistakes: { $count }
count-hints = Hints: { $count }
count-coach = Coach: { $count }
count-undos = Undo: { $count }
count-reviews = Looked back: { $count }
csv-note = Note
csv-tries = Tries in step { $number }
csv-mistakes = Mistakes in step { $number }
csv-help = Help in step { $number }
work-marks = Wrong marks: { $wrong }. Missing: { $missing }.
work-wrong-marks = Marked, but no trap: { $boards }.
work-missing-marks = Traps without a mark: { $boards }.
work-mended-marks = Wrongly marked at an earlier test: { $boards }.
work-title-marks = { $name }: marks
work-title-try = { $name }: try { $number } of { $tries }
work-next-try = Next try

## The players of one device

who-is-playing = Who is playing?
playing-as = Playing: { $name }
players-help = Each player has their own lessons, stars and games on this device.
player-name = Name
add-player = New player
rename-player = Rename me
remove = Remove
remove-player = Remove { $name }
really-remove-player = Remove { $name }? Their lessons, stars and games on this device will be gone.
cancel = Cancel
players-not-kept = This browser’s storage is blocked or full, so nothing has changed.
player-needs-name = First type a name.
save-progress = Save my progress as a file
load-progress = Load progress from a file
progress-loaded = That file’s progress has been added.
progress-not-loaded = That file holds no progress that can be read: { $cause }.
