"""A scripted stand-in for the grader model. It refuses a text with certain words, and understands nothing."""

import json
import sys

REFUSED = {"states": (" not ", " or "), "acceptable": ("idiot",), "consistent": ("cancelled",), "truthful": ("I paid",)}


def items_in(prompt):
    data = prompt.partition("\nBEGIN DATA\n")[2].rpartition("\nEND DATA\n")[0]
    return [json.loads(line) for line in data.split("\n")[1:]]


def reply_to(prompt):
    def line(item, question):
        refused = any(words in item["text"] for words in REFUSED[question["kind"]])
        return f"{question['id']} | scripted | {'no' if refused else 'yes'}"

    return "\n".join(line(item, question) for item in items_in(prompt) for question in item["questions"])


class ScriptedChannel:
    def __init__(self, reply=reply_to):
        self.reply, self.prompts, self.kept = reply, [], {}

    def ask(self, prompt, task):
        self.prompts.append(prompt)
        return self.reply(prompt)

    def was_asked(self, prompt):
        return False

    def recall(self, keys):
        return {key: self.kept[key] for key in keys if key in self.kept}

    def keep(self, key, text, task):
        self.kept[key] = text


if __name__ == "__main__":
    print(reply_to(sys.stdin.read()))
