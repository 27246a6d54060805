/* Preloaded into the server: while the file that FAILING_FLUSH names has bytes, each flush fails and takes
 * one. */
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int fdatasync(int fildes)
{
    (void)fildes;
    const char *path = getenv("FAILING_FLUSH");
    struct stat status;
    if (!path || stat(path, &status) != 0 || status.st_size == 0 || truncate(path, status.st_size - 1) != 0)
        return 0;
    errno = EIO;
    return -1;
}

int fsync(int fd)
{
    return fdatasync(fd);
}
