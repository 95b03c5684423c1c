// Drops a file on a window as a file manager does, by the XDND protocol: drop-file WINDOW URI
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

static Display *display;
static Window source, target;

static Atom atom(const char *name) { return XInternAtom(display, name, False); }

static void tell(const char *message, long second, long third, long fifth) {
  XClientMessageEvent event = {.type = ClientMessage, .window = target, .message_type = atom(message), .format = 32,
                               .data.l = {source, second, third, 0, fifth}};
  XSendEvent(display, target, False, 0, (XEvent *)&event);
}

int main(int count, char **arguments) {
  if (count != 3 || !(display = XOpenDisplay(NULL))) return 1;
  target = atol(arguments[1]);
  source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
  tell("XdndEnter", 5L << 24, atom("text/uri-list"), 0);
  tell("XdndPosition", 0, 0, atom("XdndActionCopy"));
  tell("XdndDrop", 0, CurrentTime, 0);
  for (XEvent event;;) {
    XNextEvent(display, &event);
    if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) return 0;
    if (event.type != SelectionRequest) continue;
    XSelectionRequestEvent asked = event.xselectionrequest;
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    (unsigned char *)arguments[2], strlen(arguments[2]));
    XSelectionEvent answer = {.type = SelectionNotify, .requestor = asked.requestor, .selection = asked.selection,
                              .target = asked.target, .property = asked.property, .time = asked.time};
    XSendEvent(display, asked.requestor, False, 0, (XEvent *)&answer);
  }
}
