"""Runs the examples of the manual."""

import contextlib
import doctest

from support import CHECKOUT, TestWithFolder


class Manual(TestWithFolder):
    def check(self, page):
        path = CHECKOUT / "docs" / page
        # The end of a block would otherwise be taken for output.
        text = path.read_text().replace("```\n", "\n")
        examples = doctest.DocTestParser().get_doctest(text, {}, page, str(path), 0)
        failures = []
        with contextlib.chdir(self.folder):
            outcome = doctest.DocTestRunner(verbose=False).run(examples, out=failures.append)
        self.assertEqual(outcome.failed, 0, "".join(failures))
        self.assertGreater(outcome.attempted, 5)

    def test_python(self):
        self.check("python.md")

    def test_learning(self):
        self.check("learning.md")
