// The scroll view and the table.
#include "cocos_rs/abi/scroller.h"
#include "cocos_rs/classes/ext/table_view.h"
#include "common/ext/members.h"
#include "common/node_list.h"
#include "common/retain.h"

#if COCOS_RS_DIALECT == 2
#include "CCDirector.h"
#include "touch_dispatcher/CCTouchDispatcher.h"
#define ScrollView CCScrollView
#define TableView CCTableView
#else
#include "base/CCEventDispatcher.h"
#include "layer_touches.h"
#endif

using namespace cocos_rs;
using cocos2d::extension::ScrollView;
using cocos2d::extension::TableView;
using Cell = cocos2d::extension::COCOS_RS_NAMED(TableViewCell);
using Delegate = cocos2d::extension::COCOS_RS_NAMED(TableViewDelegate);
using Listener = cocos2d::extension::COCOS_RS_NAMED(ScrollViewDelegate);
using Layer = cocos2d::COCOS_RS_NAMED(Layer);

#define PIN(v3, v2, field) PIN_EXPANDED(COCOS_RS_MEMBER(v3, v2), field)
#define PIN_EXPANDED(member, field) \
    COCOS_RS_PIN_FIELD(ScrollView, member, offsetof(ScrollView, _scrollInternals), CocosScroller, field)

struct cocos_rs::ScrollBridge {
    PIN(_container, m_pContainer, container);
    PIN(_direction, m_eDirection, direction);
    PIN(_viewSize, m_tViewSize, view_size);
    PIN(_maxInset, m_fMaxInset, max_inset);
    PIN(_minInset, m_fMinInset, min_inset);
    PIN(_scrollDistance, m_tScrollDistance, velocity);
    PIN(_touchPoint, m_tTouchPoint, touch_point);
    PIN(_touchLength, m_fTouchLength, pinch_length);
    PIN(_minScale, m_fMinScale, min_scale);
    PIN(_maxScale, m_fMaxScale, max_scale);
    PIN(_dragging, m_bDragging, dragging);
    PIN(_touchMoved, m_bTouchMoved, moved);
    PIN(_bounceable, m_bBounceable, bounces);
    PIN(_clippingToBounds, m_bClippingToBounds, clips);

    static CocosScroller* block(ScrollView* view) { return reinterpret_cast<CocosScroller*>(view->_scrollInternals); }
    static ScrollView* scroller(const CocosNode* node) { return static_cast<ScrollView*>(facade(node)); }
    static TableView* table(const CocosNode* node) { return static_cast<TableView*>(facade(node)); }
    static Cell* cell(const CocosNode* node) { return static_cast<Cell*>(facade(node)); }

#if COCOS_RS_DIALECT == 2
    static const CocosTouch* touch(const CocosNode* node, size_t index) {
        cocos2d::CCArray* touches = scroller(node)->m_pTouches;
        return index < touches->count() ? abi(static_cast<Touch*>(touches->objectAtIndex(index))) : nullptr;
    }
    static void pushTouch(const CocosNode* node, const CocosTouch* touch) {
        scroller(node)->m_pTouches->addObject(facade(touch));
    }
    static void eraseTouch(const CocosNode* node, size_t index) {
        scroller(node)->m_pTouches->removeObjectAtIndex(index);
    }

    static cocos2d::CCArray* cells(const CocosNode* node, CocosCellList list) {
        return list == CocosCellList_InUse ? table(node)->m_pCellsUsed : table(node)->m_pCellsFreed;
    }
    static void pushCell(const CocosNode* node, CocosCellList list, const CocosNode* item) {
        cells(node, list)->addObject(cell(item));
    }
    static void eraseCell(const CocosNode* node, CocosCellList list, size_t position) {
        cells(node, list)->removeObjectAtIndex(position);
    }
    static intptr_t indexOf(const CocosNode* node) { return int(cell(node)->getIdx()); }
#else
    static const CocosTouch* touch(const CocosNode* node, size_t index) {
        return index < scroller(node)->_touches.size() ? abi(scroller(node)->_touches[index]) : nullptr;
    }
    static void pushTouch(const CocosNode* node, const CocosTouch* touch) {
        scroller(node)->_touches.push_back(facade(touch));
    }
    static void eraseTouch(const CocosNode* node, size_t index) {
        scroller(node)->_touches.erase(scroller(node)->_touches.begin() + index);
    }

    static cocos2d::Vector<Cell*>& cells(const CocosNode* node, CocosCellList list) {
        return list == CocosCellList_InUse ? table(node)->_cellsUsed : table(node)->_cellsFreed;
    }
    static void pushCell(const CocosNode* node, CocosCellList list, const CocosNode* item) {
        cells(node, list).pushBack(cell(item));
    }
    static void eraseCell(const CocosNode* node, CocosCellList list, size_t position) {
        cells(node, list).erase(position);
    }
    static intptr_t indexOf(const CocosNode* node) { return cell(node)->getIdx(); }
#endif

    static void tellDelegate(CocosCx*, const CocosNode* node, CocosScrollNews news) {
        static constexpr decltype(&Listener::scrollViewDidZoom) methods[] = {&Listener::scrollViewDidScroll,
                                                                             &Listener::scrollViewDidZoom};
        if (Listener* delegate = scroller(node)->getDelegate()) (delegate->*methods[news])(scroller(node));
    }

    static void setTimer(CocosCx*, const CocosNode* node, CocosScrollTimer timer, bool running) {
        static const cocos2d::SEL_SCHEDULE selectors[] = {
            static_cast<cocos2d::SEL_SCHEDULE>(&ScrollView::deaccelerateScrolling),
            static_cast<cocos2d::SEL_SCHEDULE>(&ScrollView::performedAnimatedScroll)};
        running ? facade(node)->schedule(selectors[timer]) : facade(node)->unschedule(selectors[timer]);
    }

    static const CocosScrollerClass* scrollerClass() {
        static const CocosTouchListClass touches = {touch, pushTouch, eraseTouch};
        static const CocosScrollerClass functions = {tellDelegate, setTimer, &touches};
        return &functions;
    }

    // Calls a method of the data source or the delegate, if the table has one.
    template <class Result, class Callee, class... Parameters, class... Arguments>
    static Result ask(Callee* callee, Result (Callee::*method)(Parameters...), Arguments... arguments) {
        return callee ? (callee->*method)(arguments...) : Result();
    }

    static void tellOfCell(CocosCx*, const CocosNode* node, CocosCellNews news, const CocosNode* item) {
        static constexpr decltype(&Delegate::tableCellTouched) methods[] = {
            &Delegate::tableCellTouched, &Delegate::tableCellHighlight, &Delegate::tableCellUnhighlight,
            &Delegate::tableCellWillRecycle};
        ask(table(node)->getDelegate(), methods[news], table(node), cell(item));
    }

    static CocosTableRows view(TableView* self) {
        using Source = cocos2d::extension::COCOS_RS_NAMED(TableViewDataSource);
        static const CocosTableClass functions = {
            [](CocosCx*, const CocosNode* node) -> size_t {
                return ask(table(node)->getDataSource(), &Source::numberOfCellsInTableView, table(node));
            },
            [](CocosCx*, const CocosNode* node, size_t index) {
                return abi(ask(table(node)->getDataSource(), &Source::tableCellSizeForIndex, table(node), index));
            },
            [](CocosCx*, const CocosNode* node, size_t index) -> CocosSlot_Node {
                return abi(
                    retained<Node>(ask(table(node)->getDataSource(), &Source::tableCellAtIndex, table(node), index)));
            },
            tellOfCell,
            [](CocosCx*, const CocosNode* node) {
                ask<void, Listener>(table(node)->getDelegate(), &Listener::scrollViewDidScroll, table(node));
            },
            [](CocosCx*, const CocosNode* node) { table(node)->scrollViewDidScroll(table(node)); },
            [](const CocosNode* node, CocosCellList list) { return nodeList(cells(node, list)); },
            pushCell,
            eraseCell,
            indexOf,
            [](const CocosNode* node, intptr_t index) { cell(node)->setIdx(index); },
            [](const CocosNode* node, const float* edges, size_t count) {
                table(node)->COCOS_RS_MEMBER(_vCellsPositions, m_vCellsPositions).assign(edges, edges + count);
            },
        };
        return {&functions, abi(self), field<int32_t>(self->COCOS_RS_MEMBER(_vordering, m_eVordering)),
                field<int32_t>(self->COCOS_RS_MEMBER(_oldDirection, m_eOldDirection)),
                nodeField(self->COCOS_RS_MEMBER(_touchedCell, m_pTouchedCell))};
    }
};

ScrollView* ScrollView::create() { return COCOS_RS_CREATE(ScrollView, init()); }
ScrollView* ScrollView::create(Size size, cocos_rs::Node* container) {
    return COCOS_RS_CREATE(ScrollView, initWithViewSize(size, container));
}
ScrollView::ScrollView() {
    cocos_scroller_construct(abi(this), ScrollBridge::block(this), ScrollBridge::scrollerClass());
}
bool ScrollView::init() { return initWithViewSize(Size(200, 200)); }

bool ScrollView::initWithViewSize(Size size, cocos_rs::Node* container) {
    if (!container) {
        container = Layer::create();
        container->ignoreAnchorPointForPosition(false);
        container->setAnchorPoint(Point());
    }
    Layer::init();
    cocos_scroller_init(abi(this), abi(size), abi(container));
    setTouchEnabled(true);
    return true;
}

#if COCOS_RS_DIALECT == 2
ScrollView::~ScrollView() {
    m_pTouches->release();
    cocos_scroller_destruct(abi(this), ScrollBridge::block(this));
}

void ScrollView::registerWithTouchDispatcher() {
    CCDirector::sharedDirector()->getTouchDispatcher()->addTargetedDelegate(this, CCLayer::getTouchPriority(), false);
}

void ScrollView::setTouchEnabled(bool enabled) {
    CCLayer::setTouchEnabled(enabled);
    if (!enabled) cocos_scroller_forget_touches(abi(this));
}

TableView::~TableView() { releaseAll({m_pCellsUsed, m_pCellsFreed}); }
#else
ScrollView::~ScrollView() { cocos_scroller_destruct(abi(this), ScrollBridge::block(this)); }

void ScrollView::setTouchEnabled(bool enabled) {
    _eventDispatcher->removeEventListener(_touchListener);
    _touchListener = nullptr;
    if (!enabled) return cocos_scroller_forget_touches(abi(this));
    _touchListener = static_cast<EventListenerTouchOneByOne*>(touchListenerFor(this, true));
    _eventDispatcher->addEventListenerWithSceneGraphPriority(_touchListener, this);
}

void ScrollView::setSwallowTouches(bool swallows) {
    if (_touchListener) _touchListener->setSwallowTouches(swallows);
}

void ScrollView::addChild(Node* child, int zOrder, const std::string& name) {
    Node* container = facade(cocos_scroller_parent_for(abi(this), abi(child)));
    container ? container->addChild(child, zOrder, name) : Layer::addChild(child, zOrder, name);
}

void ScrollView::removeChild(Node* child, bool cleanup) {
    _container&& child != _container ? _container->removeChild(child, cleanup) : Layer::removeChild(child, cleanup);
}

void ScrollView::removeAllChildrenWithCleanup(bool cleanup) { cocos_scroller_remove_all_children(abi(this), cleanup); }
bool ScrollView::hasVisibleParents() const { return cocos_scroller_has_visible_parents(abi(this)); }
void ScrollView::stopAnimatedContentOffset() { cocos_scroller_stop_glide(abi(this)); }

TableView::~TableView() {}
#endif

void ScrollView::addChild(cocos_rs::Node* child, int zOrder, int tag) {
    cocos_rs::Node* container = facade(cocos_scroller_parent_for(abi(this), abi(child)));
    container ? container->addChild(child, zOrder, tag) : Layer::addChild(child, zOrder, tag);
}

const Size& ScrollView::getContentSize() const {
    const cocos_rs::Node* container = COCOS_RS_MEMBER(_container, m_pContainer);
    return container ? container->getContentSize() : Layer::getContentSize();
}

void ScrollView::setContentSize(const Size& size) { cocos_scroller_set_content_size(abi(this), abi(size)); }
void ScrollView::setContainer(cocos_rs::Node* container) { cocos_scroller_set_container(abi(this), abi(container)); }
void ScrollView::setViewSize(Size size) { cocos_scroller_set_view_size(abi(this), abi(size)); }
void ScrollView::updateInset() { cocos_scroller_update_insets(abi(this)); }
bool ScrollView::isNodeVisible(cocos_rs::Node* node) { return cocos_scroller_shows(abi(this), abi(node)); }
void ScrollView::pause(cocos_rs::Ref*) { cocos_scroller_set_content_paused(abi(this), true); }
void ScrollView::resume(cocos_rs::Ref*) { cocos_scroller_set_content_paused(abi(this), false); }
Point ScrollView::getContentOffset() { return facade(cocos_scroller_offset(abi(this))); }
void ScrollView::setContentOffset(Point offset, bool animated) {
    cocos_scroller_set_offset(abi(this), abi(offset), animated);
}
void ScrollView::setContentOffsetInDuration(Point offset, float seconds) {
    cocos_scroller_glide_to(abi(this), abi(offset), seconds);
}
Point ScrollView::minContainerOffset() { return facade(cocos_scroller_offset_limit(abi(this), false)); }
Point ScrollView::maxContainerOffset() { return facade(cocos_scroller_offset_limit(abi(this), true)); }
float ScrollView::getZoomScale() { return cocos_scroller_zoom(abi(this)); }
void ScrollView::setZoomScale(float scale, bool animated) { cocos_scroller_set_zoom(abi(this), scale, animated); }
void ScrollView::setZoomScaleInDuration(float scale, float seconds) {
    cocos_scroller_zoom_over(abi(this), scale, seconds);
}
void ScrollView::relocateContainer(bool animated) { cocos_scroller_settle(abi(this), animated); }
void ScrollView::deaccelerateScrolling(float) { cocos_scroller_on_timer(abi(this), CocosScrollTimer_Coasting); }
void ScrollView::performedAnimatedScroll(float) { cocos_scroller_on_timer(abi(this), CocosScrollTimer_Gliding); }
void ScrollView::stoppedAnimatedScroll(cocos_rs::Node*) { cocos_scroller_end_glide(abi(this)); }
Rect ScrollView::getViewRect() { return facade(cocos_scroller_on_screen(abi(this))); }
COCOS_RS_FORWARD_TOUCHES(ScrollView, cocos_scroller_on_touch, abi(this))

TableView* TableView::create(COCOS_RS_NAMED(TableViewDataSource) * source, Size size, cocos_rs::Node* container) {
    TableView* table = COCOS_RS_CREATE(TableView, initWithViewSize(size, container));
    table->setDataSource(source);
    table->_updateCellPositions();
    table->_updateContentSize();
    return table;
}

TableView::TableView() {}

bool TableView::initWithViewSize(Size size, cocos_rs::Node* container) {
    ScrollView::initWithViewSize(size, container);
    setDirection(COCOS_RS_MEMBER(Direction::VERTICAL, kCCScrollViewDirectionVertical));
    ScrollView::setDelegate(this);
    return true;
}

void TableView::setVerticalFillOrder(VerticalFillOrder order) {
    cocos_table_set_fill_order(ScrollBridge::view(this), int(order));
}
void TableView::reloadData() { cocos_table_reload(ScrollBridge::view(this)); }
void TableView::updateCellAtIndex(ext::Index index) { cocos_table_refresh(ScrollBridge::view(this), index); }
void TableView::insertCellAtIndex(ext::Index index) { cocos_table_insert(ScrollBridge::view(this), index); }
void TableView::removeCellAtIndex(ext::Index index) { cocos_table_remove(ScrollBridge::view(this), index); }
Cell* TableView::dequeueCell() { return ScrollBridge::cell(cocos_table_dequeue(ScrollBridge::view(this))); }
Cell* TableView::cellAtIndex(ext::Index index) {
    return ScrollBridge::cell(cocos_table_cell(ScrollBridge::view(this), index));
}
void TableView::scrollViewDidScroll(ScrollView*) { cocos_table_did_scroll(ScrollBridge::view(this)); }
void TableView::_updateContentSize() { cocos_table_fit_content(ScrollBridge::view(this)); }
void TableView::_updateCellPositions() { cocos_table_measure(ScrollBridge::view(this)); }
void TableView::_moveCellOutOfSight(Cell* cell) { cocos_table_recycle(ScrollBridge::view(this), abi(cell)); }
void TableView::_setIndexForCell(ext::Index index, Cell* cell) {
    cocos_table_assign(ScrollBridge::view(this), abi(cell), index);
}
void TableView::_addCellIfNecessary(Cell* cell) { cocos_table_show(ScrollBridge::view(this), abi(cell)); }
Point TableView::_offsetFromIndex(ext::Index index) {
    return facade(cocos_table_position_of(ScrollBridge::view(this), index));
}
Point TableView::__offsetFromIndex(ext::Index index) {
    return facade(cocos_table_distance_of(ScrollBridge::view(this), index));
}

COCOS_RS_MEMBER(long, unsigned int) TableView::_indexFromOffset(Point offset) {
    return cocos_table_index_at(ScrollBridge::view(this), abi(offset));
}

COCOS_RS_MEMBER(long, int) TableView::__indexFromOffset(Point offset) {
    return cocos_table_index_at_distance(ScrollBridge::view(this), abi(offset));
}

COCOS_RS_FORWARD_TOUCHES(TableView, cocos_table_on_touch, ScrollBridge::view(this))
