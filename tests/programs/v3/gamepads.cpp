// Controllers, from the events of Linux's driver on. The devices are pipes in a folder that stands for /dev/input.
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "case3.h"

#include <linux/input.h>

static std::string device(const std::string& name) { return paths().output + "/input" + name; }
static std::string redirected(const char* path) { return strncmp(path, "/dev/input", 10) ? path : device(path + 10); }

extern "C" int open(const char* path, int flags, ...) {
    return syscall(SYS_openat, AT_FDCWD, redirected(path).c_str(), flags, 0644);
}
extern "C" DIR* opendir(const char* path) { return fdopendir(open(path, O_RDONLY | O_DIRECTORY)); }
extern "C" int inotify_add_watch(int queue, const char* path, uint32_t mask) noexcept {
    return syscall(SYS_inotify_add_watch, queue, redirected(path).c_str(), mask);
}

// Both have the keys of an Xbox 360 pad, but only the first has its ids, which SDL's database knows.
static bool isKnown = true;

extern "C" int ioctl(int file, unsigned long request, ...) noexcept {
    va_list rest;
    va_start(rest, request);
    char* answer = va_arg(rest, char*);
    va_end(rest);
    if (_IOC_TYPE(request) != 'E') return syscall(SYS_ioctl, file, request, answer);
    memset(answer, 0, _IOC_SIZE(request));
    auto offer = [=](std::initializer_list<int> codes) {
        for (int code : codes) answer[code / 8] |= 1 << code % 8;
    };
    const unsigned number = _IOC_NR(request), axis = number - _IOC_NR(EVIOCGABS(0));
    if (request == EVIOCGID) *reinterpret_cast<input_id*>(answer) = {BUS_USB, __u16(isKnown ? 0x45e : 1), 0x28e, 0x114};
    if (number == _IOC_NR(EVIOCGNAME(0))) strcpy(answer, isKnown ? "Known pad" : "Other pad");
    if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) offer({ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y});
    if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        offer({BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR});
    }
    if (axis < ABS_CNT) {
        const bool isTrigger = axis == ABS_Z || axis == ABS_RZ;
        const int most = isTrigger ? 255 : axis >= ABS_HAT0X ? 1 : 32767;
        *reinterpret_cast<input_absinfo*>(answer) = {0, isTrigger ? 0 : -most, most};
    }
    return 0;
}

static void send(const char* name, __u16 type, __u16 code, int value) {
    const input_event events[] = {{{}, type, code, value}, {{}, EV_SYN}};
    const int pipe = open(device(name).c_str(), O_WRONLY);
    write(pipe, events, sizeof events);
    close(pipe);
    frame();
}

static void waitForPads(size_t count) {
    for (int left = 5000; left > 0 && Controller::getAllController().size() != count; --left) frame(), usleep(2000);
}

void run_case() {
    setenv("GILRS_DISABLE_UDEV", "1", 1);
    mkdir(device("").c_str(), 0755);
    mkfifo(device("/event0").c_str(), 0644);

    Scene* scene = fresh_scene();
    std::map<std::pair<Controller*, int>, float> axes;
    auto listener = EventListenerController::create();
    auto says = [](const char* what) {
        return [=](Controller* pad, int key, Event*) { trace("%d %s %d", pad->getDeviceId(), what, key); };
    };
    listener->onConnected = [](Controller* pad, Event*) { trace("%s connects", pad->getDeviceName().c_str()); };
    listener->onDisconnected = [](Controller* pad, Event*) { trace("%s is gone", pad->getDeviceName().c_str()); };
    listener->onKeyDown = says("down");
    listener->onKeyRepeat = says("repeat");
    listener->onKeyUp = says("up");
    listener->onAxisEvent = [&](Controller* pad, int key, Event*) {
        const float value = pad->getKeyStatus(key).value;
        if (axes[{pad, key}] != value) trace("%d axis %d %.2f", pad->getDeviceId(), key, axes[{pad, key}] = value);
    };
    scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(listener->clone(), scene);

    Controller::startDiscoveryController();
    Controller* first = Controller::getAllController().at(0);
    first->setTag(5);
    for (int button : {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_START}) {
        send("/event0", EV_KEY, button, 1);
        send("/event0", EV_KEY, button, 0);
    }
    send("/event0", EV_ABS, ABS_HAT0Y, -1);
    frame();
    send("/event0", EV_ABS, ABS_HAT0Y, 0);
    send("/event0", EV_ABS, ABS_Y, -32767);
    send("/event0", EV_ABS, ABS_RX, 32767);
    send("/event0", EV_ABS, ABS_RZ, 255);

    isKnown = false;
    mkfifo(device("/event1").c_str(), 0644);
    waitForPads(2);
    send("/event1", EV_ABS, ABS_Z, 255);
    send("/event1", EV_ABS, ABS_Z, 0);
    send("/event1", EV_ABS, ABS_HAT0X, 1);
    send("/event1", EV_ABS, ABS_HAT0X, 0);
    trace("by tag %d, by id %d", Controller::getControllerByTag(5) == first, Controller::getControllerByDeviceId(0) == first);

    unlink(device("/event0").c_str());
    waitForPads(1);
    trace("connected %d, by tag %d", first->isConnected(), Controller::getControllerByTag(5) == first);

    Controller::stopDiscoveryController();
    send("/event1", EV_KEY, BTN_A, 1);
    trace("stopped with %d", int(Controller::getAllController().size()));
    Controller::startDiscoveryController();
    frame();
}
