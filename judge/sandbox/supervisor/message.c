/* One-byte messages. The byte says which places had a descriptor, since the kernel passes only those that exist. */
#include "judge/sandbox/supervisor/message.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(MAX_ENCLOSED * sizeof(int))];
} Attachment;

bool message_send(int socket, const int *descriptors, size_t count) {
    unsigned char places = 0;
    Attachment attachment = {.bytes = {0}};
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        if (descriptors[i] < 0)
            continue;
        places |= (unsigned char)(1U << i);
        memcpy(CMSG_DATA(&attachment.header) + bytes, &descriptors[i], sizeof(int));
        bytes += sizeof(int);
    }
    struct msghdr message = {.msg_iov = &(struct iovec){&places, 1}, .msg_iovlen = 1};
    if (bytes) {
        attachment.header.cmsg_len = CMSG_LEN(bytes);
        attachment.header.cmsg_level = SOL_SOCKET;
        attachment.header.cmsg_type = SCM_RIGHTS;
        message.msg_control = &attachment;
        message.msg_controllen = CMSG_SPACE(bytes);
    }
    return TEMP_FAILURE_RETRY(sendmsg(socket, &message, MSG_NOSIGNAL)) == 1;
}

bool message_receive(int socket, int *descriptors, size_t count) {
    unsigned char places;
    Attachment attachment;
    struct msghdr message = {.msg_iov = &(struct iovec){&places, 1},
                             .msg_iovlen = 1,
                             .msg_control = &attachment,
                             .msg_controllen = sizeof attachment};
    if (TEMP_FAILURE_RETRY(recvmsg(socket, &message, MSG_CMSG_CLOEXEC)) != 1 || message.msg_flags & MSG_CTRUNC)
        return false;
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        descriptors[i] = -1;
        if (places & 1U << i) {
            memcpy(&descriptors[i], CMSG_DATA(&attachment.header) + bytes, sizeof(int));
            bytes += sizeof(int);
        }
    }
    return true;
}
