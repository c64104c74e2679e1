### The Learn screens, apart from the lessons themselves.

learn-title = Learn
learn-introduction =
    Every row, column and box holds each digit once. All of these techniques follow from that. Each
    has a short lesson and an example to step through, and they are in the order in which hints try
    them.
learn-all = All techniques
learn-unknown = There is no lesson called “{ $name }”. Here they all are.
# In the place of a level.
learn-first-levels = beginner and easy
learn-why = Why it works
learn-how = How to spot it
learn-needs-uniqueness = Use it only on a puzzle that is known to have exactly one solution.
learn-level = Level: { $level }.
learn-builds-on = Builds on { $technique }.
learn-next = Next: { $technique }.
learn-another = Another example
learn-finding-example = Finding an example…
learn-practise = Practise this
learn-finding-position = Finding a position…
learn-your-move =
    { $is_easiest ->
        [yes] The next move here: { $technique }.
       *[no] { $technique } applies here. A hint may show another move.
    }
learn-no-practice = Nothing to practise: { $cause }.
