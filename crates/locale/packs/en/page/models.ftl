### The judge of written actions and the scorer of speech: choosing them, and waiting for them.

model-present = Already here
# $size has its unit, such as 1.1 GB.
model-download-size = { $size } download

# Heads the dialog that opens when a turn needs a model that is not here.
model-needed = This needs a model

## A download's buttons. A -label message is what a screen reader says, and $role is judge or scorer.

download-start = Download
download-start-label =
    { $role ->
        [judge] Download the action judge
       *[scorer] Download the pronunciation scorer
    }
download-cancel = Cancel
download-cancel-label =
    { $role ->
        [judge] Cancel the action judge's download
       *[scorer] Cancel the pronunciation scorer's download
    }
download-resume = Resume
download-resume-label =
    { $role ->
        [judge] Resume the action judge's download
       *[scorer] Resume the pronunciation scorer's download
    }

## The first run

first-run-heading = First, light the lamps
first-run-about = Wordlight runs on this machine, with no account. Its models come from Hugging Face, once.
first-run-judge = The judge of written actions
# $cost is model-present or model-download-size.
first-run-scorer = Pronunciation scorer: { $cost }.
first-run-download = Download

## Offered when an outside server fails. $cost is model-present or model-download-size.

model-use-standard = Use the standard judge ({ $cost })
model-use-lite = Use the lite judge ({ $cost })
model-use-scorer = Use the embedded scorer ({ $cost })

## The judge. $done and $total are sizes with their units, and $cost is model-download-size.

judge-standard = Standard
judge-standard-about = The fairest judge. Recommended.
judge-lite = Lite
judge-lite-about = Smaller and quicker, and a little less fair.
judge-chat = Chat server
judge-chat-cost = Ollama, llama.cpp, vLLM…
judge-chat-about = It also narrates, and corrects your sentences.
judge-download-label = The action judge
judge-downloading = Downloading the action judge: { $done } of { $total }
judge-absent = The action judge is not on this machine yet. Your sentence is kept, and no turn was taken.
judge-missing = Written actions need the action judge ({ $cost }).
judge-stopped = The action judge ({ $cost }) was stopped at { $done }.
judge-loading = Waking the action judge…
judge-failed = The action judge could not start: { $error }

## The scorer

scorer-embedded = On this machine
scorer-embedded-about = Recordings are scored, then dropped.
scorer-azure = Azure
scorer-azure-cost = Needs a paid key
scorer-azure-about = Microsoft's pronunciation assessment.
scorer-download-label = The pronunciation scorer
scorer-downloading = Downloading the pronunciation scorer: { $done } of { $total }
scorer-absent = The pronunciation scorer is not on this machine yet, so nothing was scored. Typed answers need no model.
scorer-missing = Spoken answers need the pronunciation scorer ({ $cost }).
scorer-stopped = The pronunciation scorer ({ $cost }) was stopped at { $done }.
scorer-loading = Waking the pronunciation scorer…
scorer-failed = The pronunciation scorer could not start: { $error }
