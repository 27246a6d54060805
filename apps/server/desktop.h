/* Opening the page for somebody who sits at this machine. */
#ifndef SERVER_DESKTOP_H
#define SERVER_DESKTOP_H

/* Starts the user's browser, and does not wait for it. Does nothing where there is no desktop. */
void desktop_open(const char *url);

#endif
