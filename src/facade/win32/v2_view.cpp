// The part of CCEGLView that deals in windows and messages.
#include "text_input_node/CCIMEDispatcher.h"
#include "view_window.h"

using namespace cocos2d;

namespace {

HWND gameWindow;
WNDPROC engineProcedure;
// WindowProc is being called for the game's window, and not by a host for its own.
bool isOwnMessage;

LRESULT CALLBACK viewProcedure(HWND, UINT message, WPARAM wParam, LPARAM lParam) {
    isOwnMessage = true;
    const LRESULT result = CCEGLView::sharedOpenGLView()->WindowProc(message, wParam, lParam);
    isOwnMessage = false;
    return result;
}

HWND makeGameWindow(HWND host) {
    gameWindow =
        reinterpret_cast<HWND>(cocos_window_native_handle(cocos_rs::windowBits, reinterpret_cast<ptrdiff_t>(host)));
    if (gameWindow && !engineProcedure) {
        const LONG_PTR ours = reinterpret_cast<LONG_PTR>(viewProcedure);
        engineProcedure = reinterpret_cast<WNDPROC>(SetWindowLongPtrW(gameWindow, GWLP_WNDPROC, ours));
    }
    return gameWindow;
}

SIZE clientSize(HWND window) {
    RECT area = {};
    GetClientRect(window, &area);
    return {area.right, area.bottom};
}

void setClientSize(HWND window, SIZE wanted) {
    RECT frame = {};
    GetWindowRect(window, &frame);
    const SIZE client = clientSize(window);
    SetWindowPos(window, nullptr, 0, 0, frame.right - frame.left + wanted.cx - client.cx,
                 frame.bottom - frame.top + wanted.cy - client.cy, SWP_NOMOVE | SWP_NOZORDER | SWP_NOACTIVATE);
}

bool isKey(UINT message) { return message == WM_KEYDOWN || message == WM_KEYUP || message == WM_CHAR; }
bool isClick(UINT message) { return message == WM_LBUTTONDOWN || message == WM_LBUTTONUP; }

// The engine acts on these whichever window they came to, and whatever the game's procedure says of them.
bool isInput(UINT message) {
    return isKey(message) || isClick(message) || message == WM_MOUSEMOVE || message == WM_CLOSE;
}

LRESULT tellEngine(UINT message, WPARAM wParam, LPARAM lParam) {
    // The engine takes a click to be where the last move was.
    if (isClick(message)) tellEngine(WM_MOUSEMOVE, wParam, lParam);
    return engineProcedure ? CallWindowProcW(engineProcedure, gameWindow, message, wParam, lParam) : 0;
}

// The engine finds text only in its own window's queue.
void type(wchar_t character) {
    char text[4];
    const int length = WideCharToMultiByte(CP_UTF8, 0, &character, 1, text, sizeof text, nullptr, nullptr);
    if (character >= ' ') CCIMEDispatcher::sharedDispatcher()->dispatchInsertText(text, length);
}

}  // namespace

void cocos_rs::windowWasSized(CCEGLView* view) {
    const HWND outer = view->getHWnd();
    if (outer != gameWindow) setClientSize(outer, clientSize(gameWindow));
}

HWND CCEGLView::getHWnd() { return m_hWnd ? m_hWnd : m_hWnd = makeGameWindow(nullptr); }

void CCEGLView::setHWnd(HWND host) {
    if (!host || host == m_hWnd) return;
    makeGameWindow(m_hWnd = host);
    if (isOpenGLReady()) cocos_rs::windowWasSized(this);
}

void CCEGLView::setEditorFrameSize(float width, float height, HWND host) {
    setHWnd(host);
    setFrameSize(width, height);
}

bool CCEGLView::initGL() {
    const SIZE size = clientSize(getHWnd());
    if (!isOpenGLReady()) setFrameSize(MAX(size.cx, 1), MAX(size.cy, 1));
    return isOpenGLReady();
}

void CCEGLView::setMenuResource(LPCWSTR menu) {
    const SIZE size = clientSize(getHWnd());
    SetMenu(m_hWnd, LoadMenuW(GetModuleHandleW(nullptr), menu));
    setClientSize(m_hWnd, size);
}

LRESULT CCEGLView::WindowProc(UINT message, WPARAM wParam, LPARAM lParam) {
    const bool isFromHost = !isOwnMessage;
    isOwnMessage = false;
    if (!isFromHost && m_hWnd != gameWindow) return tellEngine(message, wParam, lParam);

    if (isKey(message) && m_lpfnAccelerometerKeyHook) m_lpfnAccelerometerKeyHook(message, wParam, lParam);
    BOOL processed = FALSE;
    if (m_wndproc) m_wndproc(message, wParam, lParam, &processed);
    if (processed && !isInput(message) && message != WM_SIZE && message != WM_PAINT) return 0;
    if (!isFromHost) return tellEngine(message, wParam, lParam);

    if (!isInput(message)) return DefWindowProcW(m_hWnd, message, wParam, lParam);
    message == WM_CHAR ? type(wchar_t(wParam)) : void(tellEngine(message, wParam, lParam));
    if (GetCapture() == gameWindow) SetCapture(m_hWnd);
    return 0;
}
