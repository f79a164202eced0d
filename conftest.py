import os

# The tests are of Fritz as it comes, so a fork's own name and colours cannot fail them and stop its deploy.
os.environ["FRITZ_SITE"] = os.devnull
